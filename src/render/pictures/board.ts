import type { Mark } from '../../game/feedback.js';
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import {
  COLOURS,
  drawCross,
  drawLegend,
  fillBox,
  FILLS,
  legendHeight,
  MARGIN,
  openCanvas,
  outlineBox,
  setFont,
  square,
  write,
  type Box,
  type Pen,
} from './canvas.js';

/** The letters that the font has. Any other would draw as a box. */
const DRAWABLE = /^[a-zß-öø-žơưșțά-ώа-џґḁ-ỿ]*$/;

const TILE = 76;
const GAP = 10;
const KEY = { width: 38, height: 48, gap: 4.5 };
const SECTION_GAP = 24;
const MIN_WIDTH = 420;
const UNTRIED = '#dfe2f2';

export interface BoardPicture {
  rows: readonly Row[];
  /** Decides the capitals. */
  language: string;
  size: { columns: number; rows: number };
  /** Each key with its best mark so far. Empty to draw no keyboard. */
  keyboard: readonly (readonly { letter: string; mark?: Mark }[])[];
  legend: readonly (readonly [Mark, caption: string])[];
}

/** Each mark has a shape as well as a colour: a bright square, a bright circle, and a dark square with a cross. */
function drawShape(pen: Pen, mark: Mark, box: Box): void {
  fillBox(pen, box, FILLS[mark], mark === 'present' ? box.width / 2 : box.width / 8);
  // In the corner, clear of the letter. The legend's swatch is no bigger than that corner.
  const [size, inset] = box.width === KEY.width ? [6, 4] : [10, 6];
  if (mark === 'absent') drawCross(pen, square(box.x + box.width - inset - size, box.y + inset, size));
}

function drawTile(pen: Pen, box: Box, letter: string, mark?: Mark): void {
  if (mark) drawShape(pen, mark, box);
  else outlineBox(pen, box, box.width / 8);
  const dim = box.width === KEY.width ? COLOURS.cross : COLOURS.caption;
  const colour = mark === undefined ? UNTRIED : mark === 'absent' ? dim : COLOURS.ink;
  write(pen, letter, box.x + box.width / 2, box.y + box.height * 0.7, colour);
}

const widthOfKeys = (keys: readonly unknown[]): number => keys.length * (KEY.width + KEY.gap) - KEY.gap;

function drawKeyboard(
  pen: Pen,
  { keyboard, language }: Pick<BoardPicture, 'keyboard' | 'language'>,
  centre: number,
  top: number,
): void {
  setFont(pen, 24, 'center');
  for (const [line, keys] of keyboard.entries()) {
    const left = centre - widthOfKeys(keys) / 2;
    for (const [at, { letter, mark }] of keys.entries()) {
      drawTile(
        pen,
        { ...KEY, x: left + at * (KEY.width + KEY.gap), y: top + line * (KEY.height + KEY.gap) },
        capital(letter, language),
        mark,
      );
    }
  }
}

/** The board as a PNG, or null if it holds a letter that the font lacks. */
export async function drawBoard({ rows, language, size, keyboard, legend }: BoardPicture): Promise<Buffer | null> {
  const written = [...rows.map(({ word }) => word), ...keyboard.flat().map(({ letter }) => letter)];
  if (!DRAWABLE.test(written.join(''))) return null;
  const gridWidth = size.columns * (TILE + GAP) - GAP;
  const keyboardTop = MARGIN + size.rows * (TILE + GAP) - GAP + SECTION_GAP;
  const legendTop =
    keyboardTop + (keyboard.length > 0 ? keyboard.length * (KEY.height + KEY.gap) - KEY.gap + SECTION_GAP : 0);
  const width = Math.max(MIN_WIDTH, gridWidth, ...keyboard.map(widthOfKeys));
  const { canvas, pen } = openCanvas(width + 2 * MARGIN, legendTop + legendHeight(legend, width) + MARGIN);

  setFont(pen, 42, 'center');
  const left = (canvas.width - gridWidth) / 2;
  for (let row = 0; row < size.rows; row += 1) {
    const letters = split(rows[row]?.word ?? '');
    for (let column = 0; column < size.columns; column += 1) {
      const box = square(left + column * (TILE + GAP), MARGIN + row * (TILE + GAP), TILE);
      drawTile(pen, box, capital(letters[column] ?? '', language), rows[row]?.marks[column]);
    }
  }
  drawKeyboard(pen, { keyboard, language }, canvas.width / 2, keyboardTop);
  const place = { x: MARGIN, y: legendTop, width };
  drawLegend(pen, legend, place, (mark, box) => drawShape(pen, mark, box));
  return canvas.encode('png');
}
