import type { Mark } from '../../game/feedback.js';
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import { COLOURS, drawMark, drawTile, fillBox, MARGIN, square, writeLetter, type Box } from './canvas.js';
import { IndexedImage } from './indexed-image.js';
import { layOutLegend } from './legend.js';
import { isDrawable } from './names.js';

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
  /** Empty to draw none. */
  legend: readonly (readonly [Mark, caption: string])[];
}

function stampTile(image: IndexedImage, box: Box, letter: string, mark?: Mark): void {
  image.stamp(`tile:${letter} ${mark ?? ''}`, box, (pen) => drawTile(pen, box, letter, mark));
}

/** An untried key stands out, and one that is ruled out has no key left, only its faded letter. */
function stampKey(image: IndexedImage, box: Box, letter: string, mark?: Mark): void {
  image.stamp(`key:${letter} ${mark ?? ''}`, box, (pen) => {
    if (!mark) fillBox(pen, box, COLOURS.key, box.width / 8);
    else if (mark !== 'absent') drawMark(pen, mark, box);
    writeLetter(pen, letter, box, 24, !mark ? COLOURS.title : mark === 'absent' ? COLOURS.faded : COLOURS.ink);
  });
}

const widthOfKeys = (keys: readonly unknown[]): number => keys.length * (KEY.width + KEY.gap) - KEY.gap;

function stampKeyboard(image: IndexedImage, { keyboard, language }: BoardPicture, top: number): void {
  for (const [line, keys] of keyboard.entries()) {
    const left = (image.width - widthOfKeys(keys)) / 2;
    const y = top + line * KEY_LINE;
    for (const [at, { letter, mark }] of keys.entries()) {
      const x = Math.round(left + at * (KEY.width + KEY.gap));
      stampKey(image, { ...KEY, x, y }, capital(letter, language), mark);
    }
  }
}

/** The board as a PNG, or null if it holds a letter that the font lacks. */
export function drawBoard(picture: BoardPicture): Buffer | null {
  const { rows, language, size, keyboard } = picture;
  const written = [...rows.map(({ word }) => word), ...keyboard.flat().map(({ letter }) => letter)];
  if (!isDrawable(written.join(''))) return null;
  const gridWidth = size.columns * (TILE + GAP) - GAP;
  const keyboardTop = MARGIN + size.rows * (TILE + GAP) - GAP + SECTION_GAP;
  const legendTop =
    keyboardTop + (keyboard.length > 0 ? (keyboard.length - 1) * KEY_LINE + KEY.height + SECTION_GAP : 0);
  const width = Math.floor(Math.max(MIN_WIDTH, gridWidth, ...keyboard.map(widthOfKeys)));
  const legend = picture.legend.length > 0 ? layOutLegend(picture.legend, width, drawMark) : null;
  const image = new IndexedImage(width + 2 * MARGIN, legendTop + (legend?.height ?? -SECTION_GAP) + MARGIN);

  const left = Math.round((image.width - gridWidth) / 2);
  for (let row = 0; row < size.rows; row += 1) {
    const letters = split(rows[row]?.word ?? '');
    for (let column = 0; column < size.columns; column += 1) {
      const box = square(left + column * (TILE + GAP), MARGIN + row * (TILE + GAP), TILE);
      stampTile(image, box, capital(letters[column] ?? '', language), rows[row]?.marks[column]);
    }
  }
  stampKeyboard(image, picture, keyboardTop);
  legend?.stampOn(image);
  return image.toPng();
}
