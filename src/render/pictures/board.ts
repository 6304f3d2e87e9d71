import type { Mark } from '../../game/feedback.js';
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import { COLOURS, drawMark, drawTile, fillBox, MARGIN, outlineBox, writeLetter, type Box } from './canvas.js';
import { IndexedImage } from './indexed-image.js';
import { layOutLegend } from './legend.js';
import { isDrawable } from './names.js';

const KEY = { width: 38, height: 48, gap: 4.5 };
const KEY_LINE_GAP = 5;
/** On several boards, a key that has been tried has its letter on top, and below it a small mark for each board. */
const KEY_MARK = { top: 27, inset: 4, width: 14, height: 12, gap: 2 };
const SECTION_GAP = 24;
const THIN_ROW = 12;
const MIN_WIDTH = 420;

interface Tiling {
  width: number;
  height: number;
  gap: number;
  letter: number;
}

const ONE_BOARD: Tiling = { width: 76, height: 76, gap: 10, letter: 42 };
const TWO_ACROSS: Tiling = { width: 37, height: 37, gap: 4, letter: 25 };
/** Discord shrinks a tall picture, so four boards have flatter tiles. */
const TWO_BY_TWO: Tiling = { width: 37, height: 31, gap: 4, letter: 23 };

/** A letter's best mark so far on each board. It has none while it is untried, or on a board whose word is found. */
export interface Key {
  letter: string;
  marks: readonly (Mark | undefined)[];
}

export interface BoardPicture {
  boards: readonly { rows: readonly Row[]; isFound: boolean }[];
  /** Decides the capitals. */
  language: string;
  /** Of each board. */
  size: { columns: number; rows: number };
  /** Empty to draw none. */
  keyboard: readonly (readonly Key[])[];
  /** Empty to draw none. */
  legend: readonly (readonly [Mark, caption: string])[];
}

/** An untried key stands out, and one that is ruled out has no key left, only its faded letter. */
function stampKey(image: IndexedImage, box: Box, letter: string, mark?: Mark): void {
  image.stamp(`key:${letter} ${mark ?? ''}`, box, (pen) => {
    if (!mark) fillBox(pen, box, COLOURS.key, box.width / 8);
    else if (mark !== 'absent') drawMark(pen, mark, box);
    writeLetter(pen, letter, box, 24, !mark ? COLOURS.title : mark === 'absent' ? COLOURS.faded : COLOURS.ink);
  });
}

/** The marks lie as the boards do. */
function stampMarkedKey(image: IndexedImage, key: Box, letter: string, marks: Key['marks']): void {
  const { top, inset, width, height, gap } = KEY_MARK;
  image.stamp(`marked:${letter}`, key, (pen) => {
    outlineBox(pen, key, key.width / 8);
    writeLetter(pen, letter, { ...key, y: key.y + 2, height: top }, 21, COLOURS.title);
  });
  for (const [at, mark] of marks.entries()) {
    const x = key.x + inset + (at % 2) * (width + gap);
    const box = { x, y: key.y + top + (at >> 1) * (height + gap), width, height };
    if (mark) image.stamp(`mark:${mark}`, box, (pen) => drawMark(pen, mark, box));
  }
}

/** The length of some things in a line, with gaps between them. */
const extent = (count: number, size: number, gap: number): number => Math.max(count * (size + gap) - gap, 0);
const widthOfKeys = (keys: readonly unknown[]): number => extent(keys.length, KEY.width, KEY.gap);

const keyHeight = ({ boards }: BoardPicture): number =>
  Math.max(
    KEY.height,
    KEY_MARK.top + KEY_MARK.inset + extent(Math.ceil(boards.length / 2), KEY_MARK.height, KEY_MARK.gap),
  );

function stampKeyboard(image: IndexedImage, picture: BoardPicture, top: number): void {
  const height = keyHeight(picture);
  for (const [line, keys] of picture.keyboard.entries()) {
    const left = (image.width - widthOfKeys(keys)) / 2;
    const y = top + line * (height + KEY_LINE_GAP);
    for (const [at, { letter, marks }] of keys.entries()) {
      const box = { x: Math.round(left + at * (KEY.width + KEY.gap)), y, width: KEY.width, height };
      const name = capital(letter, picture.language);
      const given = marks.filter((mark) => mark !== undefined);
      if (marks.length > 1 && given.some((mark) => mark !== 'absent')) stampMarkedKey(image, box, name, marks);
      else stampKey(image, box, name, given[0]);
    }
  }
}

type Grid = BoardPicture['boards'][number];

/** The height of each row. On several boards, those after the next guess's are thin, which leaves the letters more room. */
function rowHeights({ boards, size }: BoardPicture, { height }: Tiling): number[] {
  const next = boards.length === 1 ? size.rows : Math.max(...boards.map(({ rows }) => rows.length));
  return Array.from({ length: size.rows }, (_, row) => (row > next ? THIN_ROW : height));
}

/** Below a word that is found there is nothing, so that the boards still to solve stand out. */
function stampGrid(
  image: IndexedImage,
  picture: BoardPicture,
  { rows, isFound }: Grid,
  { x, top, tiling }: { x: number; top: number; tiling: Tiling },
): void {
  const { size, boards, language } = picture;
  const { width, gap } = tiling;
  const heights = rowHeights(picture, tiling).slice(0, isFound && boards.length > 1 ? rows.length : undefined);
  let y = top;
  for (const [row, height] of heights.entries()) {
    const letters = split(rows[row]?.word ?? '');
    for (let column = 0; column < size.columns; column += 1) {
      const box = { x: x + column * (width + gap), y, width, height };
      const letter = capital(letters[column] ?? '', language);
      const mark = rows[row]?.marks[column];
      image.stamp(`tile:${letter} ${mark ?? ''}`, box, (pen) => drawTile(pen, box, letter, mark, tiling.letter));
    }
    y += height + gap;
  }
}

/** The boards as a PNG, two abreast, or null if they hold a letter that the font lacks. */
export function drawBoard(picture: BoardPicture): Buffer | null {
  const { boards, size, keyboard } = picture;
  const words = boards.flatMap(({ rows }) => rows.map(({ word }) => word));
  if (!isDrawable([...words, ...keyboard.flat().map(({ letter }) => letter)].join(''))) return null;
  const tiling = boards.length === 1 ? ONE_BOARD : boards.length === 2 ? TWO_ACROSS : TWO_BY_TWO;
  const gridWidth = extent(size.columns, tiling.width, tiling.gap);
  const gridHeight = rowHeights(picture, tiling).reduce((sum, height) => sum + height + tiling.gap, -tiling.gap);
  const allGrids = extent(Math.min(boards.length, 2), gridWidth, SECTION_GAP);
  const keyboardTop = MARGIN + Math.ceil(boards.length / 2) * (gridHeight + SECTION_GAP);
  const legendTop =
    keyboardTop + (keyboard.length > 0 ? extent(keyboard.length, keyHeight(picture), KEY_LINE_GAP) + SECTION_GAP : 0);
  const width = Math.floor(Math.max(MIN_WIDTH, allGrids, ...keyboard.map(widthOfKeys)));
  const legend = picture.legend.length > 0 ? layOutLegend(picture.legend, width, drawMark) : null;
  const image = new IndexedImage(width + 2 * MARGIN, legendTop + (legend?.height ?? -SECTION_GAP) + MARGIN);

  const left = Math.round((image.width - allGrids) / 2);
  for (const [at, board] of boards.entries()) {
    const x = left + (at % 2) * (gridWidth + SECTION_GAP);
    stampGrid(image, picture, board, { x, top: MARGIN + (at >> 1) * (gridHeight + SECTION_GAP), tiling });
  }
  stampKeyboard(image, picture, keyboardTop);
  legend?.stampOn(image);
  return image.toPng();
}
