// What all pictures share. Drawing takes plain data and captions, and knows no catalogue.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Mark } from '../../game/feedback.js';

export type Pen = SKRSContext2D;

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'];
for (const subset of SUBSETS) {
  const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
  GlobalFonts.registerFromPath(file, `Board ${subset}`);
}
const FAMILIES = SUBSETS.map((subset) => `"Board ${subset}"`).join(', ');

export const MARGIN = 28;
export const COLOURS = { page: '#191c2e', outline: '#454b70', cross: '#8f97c7', caption: '#c3c8e4', ink: '#10131f' };
/** Green and yellow mean what they do on tiles. */
export const FILLS: Record<Mark, string> = { correct: '#46c978', present: '#ffdf5e', absent: '#2b3050' };

export function openCanvas(width: number, height: number): { canvas: Canvas; pen: Pen } {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, width, height);
  pen.lineWidth = 2;
  return { canvas, pen };
}

export function setFont(pen: Pen, size: number, align: 'left' | 'center' | 'right' = 'left'): void {
  pen.font = `${size}px ${FAMILIES}`;
  pen.textAlign = align;
}

export function write(pen: Pen, text: string, x: number, y: number, colour = COLOURS.caption): void {
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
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

const SWATCH = 22;
const LEGEND_LINE = 32;

/** Swatches with their captions, on as many lines as `width` needs. Returns the height taken. */
export function drawLegend<Key>(
  pen: Pen,
  legend: readonly (readonly [Key, caption: string])[],
  { x: left, y: top, width }: Omit<Box, 'height'>,
  drawSwatch: (key: Key, box: Box) => void,
): number {
  setFont(pen, 18);
  let [x, y] = [left, top];
  for (const [key, caption] of legend) {
    const length = SWATCH + 8 + pen.measureText(caption).width;
    if (x > left && x + length > left + width) [x, y] = [left, y + LEGEND_LINE];
    drawSwatch(key, square(x, y, SWATCH));
    write(pen, caption, x + SWATCH + 8, y + 17);
    x += length + 24;
  }
  return y - top + SWATCH;
}
