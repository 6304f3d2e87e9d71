// What all pictures share. Drawing takes plain data and captions, and knows no catalogue.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { Mark } from '../../game/feedback.js';

export type Pen = SKRSContext2D;

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'];
for (const subset of SUBSETS) {
  const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
  GlobalFonts.registerFromPath(file, `Board ${subset}`);
}
const FAMILIES = SUBSETS.map((subset) => `"Board ${subset}"`).join(', ');

export const MARGIN = 28;
/** The width of what stats and results show. On a phone that is 360 pixels wide, a caption is then 13 pixels high. */
export const WIDTH = 440;
export const COLOURS = {
  page: '#191c2e',
  outline: '#454b70',
  cross: '#8f97c7',
  caption: '#c3c8e4',
  title: '#ffffff',
  ink: '#10131f',
  key: '#565d8c',
  faded: '#5a6190',
  // Green and yellow mean what they do on text tiles, so stats use other colours.
  correct: '#46c978',
  present: '#ffdf5e',
  absent: '#2b3050',
  won: '#b79cff',
  frozen: '#9adcff',
  broken: '#ff7d8f',
};

const { page, ink, absent, cross, outline, won, broken, title } = COLOURS;
/** The pairs of colours that meet at an edge. The palette has shades between them, and for no other pair. */
export const BLENDS: (readonly [string, string])[] = [
  ...Object.values(COLOURS).map((colour) => [page, colour] as const),
  ...[COLOURS.correct, COLOURS.present, broken, won].map((colour) => [ink, colour] as const),
  ...[COLOURS.caption, cross, title, won].map((colour) => [absent, colour] as const),
  ...[COLOURS.key, outline].map((colour) => [title, colour] as const),
  ...[won, broken].flatMap((colour) => [[cross, colour] as const, [outline, colour] as const]),
];

/** The default size is a caption's. */
const fontOf = (size = 18): string => `${size}px ${FAMILIES}`;

type TextStyle = { size?: number; align?: 'left' | 'center' | 'right'; colour?: string; maxWidth?: number };

export function write(pen: Pen, text: string, x: number, y: number, style: TextStyle = {}): void {
  pen.font = fontOf(style.size);
  pen.textAlign = style.align ?? 'left';
  pen.fillStyle = style.colour ?? COLOURS.caption;
  pen.fillText(text, x, y, style.maxWidth);
}

const ruler = createCanvas(1, 1).getContext('2d');

export function widthOf(text: string, size?: number): number {
  ruler.font = fontOf(size);
  return ruler.measureText(text).width;
}

/** A text cut to a width, with an ellipsis. */
export function shortened(text: string, width: number, size?: number): string {
  if (widthOf(text, size) <= width) return text;
  let kept = text;
  while (kept !== '' && widthOf(`${kept}…`, size) > width) kept = kept.slice(0, -1);
  return `${kept.trimEnd()}…`;
}

/** A text broken at its spaces into lines that fit a width. */
export function wrap(text: string, width: number, size?: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const square = (x: number, y: number, size: number): Box => ({ x, y, width: size, height: size });

export function fillBox(pen: Pen, { x, y, width, height }: Box, colour: string, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function outlineBox(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.strokeStyle = COLOURS.outline;
  pen.beginPath();
  pen.roundRect(x + 1, y + 1, width - 2, height - 2, radius);
  pen.stroke();
}

export function drawCross(pen: Pen, { x, y, width, height }: Box, colour = COLOURS.cross): void {
  pen.strokeStyle = colour;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x + width, y + height);
  pen.moveTo(x + width, y);
  pen.lineTo(x, y + height);
  pen.stroke();
}

/** Each mark has a shape as well as a colour: a bright square, a bright circle, and a smaller, dark square. */
export function drawMark(pen: Pen, mark: Mark, box: Box): void {
  const inset = mark === 'absent' ? Math.round(box.width / 14) : 0;
  const { x, y, width, height } = box;
  const shape = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
  fillBox(pen, shape, COLOURS[mark], mark === 'present' ? width / 2 : width / 8);
}

/** Writes a capital in the middle of a box. */
export function writeLetter(pen: Pen, letter: string, box: Box, size: number, colour: string): void {
  write(pen, letter, box.x + box.width / 2, box.y + box.height / 2 + size * 0.364, { size, align: 'center', colour });
}

/** A tile of a board. Without a mark, it is still empty. */
export function drawTile(pen: Pen, box: Box, letter: string, mark?: Mark, letterSize = box.width * 0.55): void {
  if (mark) drawMark(pen, mark, box);
  else outlineBox(pen, box, box.width / 8);
  writeLetter(pen, letter, box, letterSize, mark === 'absent' ? COLOURS.caption : COLOURS.ink);
}

/** The title of a picture, and below it what it is of. */
export function writeHeader(pen: Pen, name: string, subtitle: string): void {
  write(pen, shortened(name, WIDTH, 30), MARGIN, MARGIN + 26, { size: 30, colour: COLOURS.title });
  write(pen, subtitle, MARGIN, MARGIN + 56, { colour: COLOURS.cross, maxWidth: WIDTH });
}

export const HEADER_HEIGHT = MARGIN + 80;

export interface Figure {
  value: string;
  caption: string;
}

export const FIGURES_HEIGHT = 78;
const FIGURES_GAP = 10;

/** A row of large figures, right below the header. */
export function writeFigures(pen: Pen, figures: readonly Figure[]): void {
  const width = (WIDTH + FIGURES_GAP) / figures.length - FIGURES_GAP;
  const centred = { align: 'center', maxWidth: width - 12 } as const;
  for (const [at, { value, caption }] of figures.entries()) {
    const x = MARGIN + at * (width + FIGURES_GAP);
    fillBox(pen, { x, y: HEADER_HEIGHT, width, height: FIGURES_HEIGHT }, COLOURS.absent, 12);
    write(pen, value, x + width / 2, HEADER_HEIGHT + 38, { size: 30, colour: COLOURS.title, ...centred });
    write(pen, caption, x + width / 2, HEADER_HEIGHT + 64, centred);
  }
}
