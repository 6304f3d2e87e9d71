// What all pictures share. Drawing takes plain data and captions, and knows no catalogue.
import { createRequire } from 'node:module';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'];
for (const subset of SUBSETS) {
  const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
  GlobalFonts.registerFromPath(file, `Board ${subset}`);
}
const FAMILIES = SUBSETS.map((subset) => `"Board ${subset}"`).join(', ');

export const MARGIN = 28;
export const COLOURS = {
  page: '#191c2e',
  outline: '#454b70',
  cross: '#8f97c7',
  caption: '#c3c8e4',
  title: '#ffffff',
  ink: '#10131f',
  untried: '#dfe2f2',
  // Green and yellow mean what they do on text tiles, so stats use other colours.
  correct: '#46c978',
  present: '#ffdf5e',
  absent: '#2b3050',
  won: '#b79cff',
  frozen: '#9adcff',
  broken: '#ff7d8f',
};

const { page, ink, absent, cross, outline, won, broken } = COLOURS;
/** The pairs of colours that meet at an edge. The palette has shades between them, and for no other pair. */
export const BLENDS: (readonly [string, string])[] = [
  ...Object.values(COLOURS).map((colour) => [page, colour] as const),
  ...[COLOURS.correct, COLOURS.present, broken].map((colour) => [ink, colour] as const),
  ...[COLOURS.caption, cross].map((colour) => [absent, colour] as const),
  ...[won, broken].flatMap((colour) => [[cross, colour] as const, [outline, colour] as const]),
];

/** The default size is a caption's. */
export const fontOf = (size = 18): string => `${size}px ${FAMILIES}`;

type TextStyle = { size?: number; align?: 'left' | 'center' | 'right'; colour?: string; maxWidth?: number };

export function write(pen: Pen, text: string, x: number, y: number, style: TextStyle = {}): void {
  pen.font = fontOf(style.size);
  pen.textAlign = style.align ?? 'left';
  pen.fillStyle = style.colour ?? COLOURS.caption;
  pen.fillText(text, x, y, style.maxWidth);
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
