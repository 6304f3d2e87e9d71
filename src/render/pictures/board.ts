import type { Mark } from '../../game/feedback.js';
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import { COLOURS, drawCross, fillBox, MARGIN, outlineBox, square, write, type Box, type Pen } from './canvas.js';
import { IndexedImage } from './indexed-image.js';
import { layOutLegend } from './legend.js';

/** The letters that the font has. Any other would draw as a box. */
const DRAWABLE = /^[a-zß-öø-žơưșțά-ώа-џґḁ-ỿ]*$/;

const TILE = 76;
const GAP = 10;
const KEY = { width: 38, height: 48, gap: 4.5 };
const KEY_LINE = 53;
const SECTION_GAP = 24;
const MIN_WIDTH = 420;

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
  fillBox(pen, box, COLOURS[mark], mark === 'present' ? box.width / 2 : box.width / 8);
  // The cross sits in the corner, clear of the letter. In the legend's small swatch, that is the middle.
  const { size, inset } = box.width === KEY.width ? { size: 6, inset: 4 } : { size: 10, inset: 6 };
  if (mark === 'absent') drawCross(pen, square(box.x + box.width - inset - size, box.y + inset, size));
}

/** Draws a tile of the board, or a key. */
function stampTile(image: IndexedImage, box: Box, letter: string, mark?: Mark): void {
  image.stamp(`tile:${letter} ${mark ?? ''}`, box, (pen) => {
    if (mark) drawShape(pen, mark, box);
    else outlineBox(pen, box, box.width / 8);
    const isKey = box.width === KEY.width;
    const dim = isKey ? COLOURS.cross : COLOURS.caption;
    const colour = mark === undefined ? COLOURS.untried : mark === 'absent' ? dim : COLOURS.ink;
    write(pen, letter, box.x + box.width / 2, box.y + box.height * 0.7, {
      size: isKey ? 24 : 42,
      align: 'center',
      colour,
    });
  });
}

const widthOfKeys = (keys: readonly unknown[]): number => keys.length * (KEY.width + KEY.gap) - KEY.gap;

function stampKeyboard(image: IndexedImage, { keyboard, language }: BoardPicture, top: number): void {
  for (const [line, keys] of keyboard.entries()) {
    const left = (image.width - widthOfKeys(keys)) / 2;
    const y = top + line * KEY_LINE;
    for (const [at, { letter, mark }] of keys.entries()) {
      const x = Math.round(left + at * (KEY.width + KEY.gap));
      stampTile(image, { ...KEY, x, y }, capital(letter, language), mark);
    }
  }
}

/** The board as a PNG, or null if it holds a letter that the font lacks. */
export function drawBoard(picture: BoardPicture): Buffer | null {
  const { rows, language, size, keyboard } = picture;
  const written = [...rows.map(({ word }) => word), ...keyboard.flat().map(({ letter }) => letter)];
  if (!DRAWABLE.test(written.join(''))) return null;
  const gridWidth = size.columns * (TILE + GAP) - GAP;
  const keyboardTop = MARGIN + size.rows * (TILE + GAP) - GAP + SECTION_GAP;
  const legendTop =
    keyboardTop + (keyboard.length > 0 ? (keyboard.length - 1) * KEY_LINE + KEY.height + SECTION_GAP : 0);
  const width = Math.floor(Math.max(MIN_WIDTH, gridWidth, ...keyboard.map(widthOfKeys)));
  const legend = layOutLegend(picture.legend, width, drawShape);
  const image = new IndexedImage(width + 2 * MARGIN, legendTop + legend.height + MARGIN);

  const left = Math.round((image.width - gridWidth) / 2);
  for (let row = 0; row < size.rows; row += 1) {
    const letters = split(rows[row]?.word ?? '');
    for (let column = 0; column < size.columns; column += 1) {
      const box = square(left + column * (TILE + GAP), MARGIN + row * (TILE + GAP), TILE);
      stampTile(image, box, capital(letters[column] ?? '', language), rows[row]?.marks[column]);
    }
  }
  stampKeyboard(image, picture, keyboardTop);
  legend.stampOn(image);
  return image.toPng();
}
