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

export function write(pen: Pen, text: string, x: number, y: number, colour = COLOURS.caption, maxWidth?: number): void {
  pen.fillStyle = colour;
  pen.fillText(text, x, y, maxWidth);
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

type Legend<Key> = readonly (readonly [Key, caption: string])[];

const ruler = createCanvas(1, 1).getContext('2d');

/** Where each swatch goes, on as many lines as `width` needs. Captions are longer in some languages. */
function layOutLegend<Key>(legend: Legend<Key>, width: number): { key: Key; caption: string; x: number; y: number }[] {
  setFont(ruler, 18);
  let [x, y] = [0, 0];
  return legend.map(([key, caption]) => {
    const length = SWATCH + 8 + ruler.measureText(caption).width;
    if (x > 0 && x + length > width) [x, y] = [0, y + LEGEND_LINE];
    const placed = { key, caption, x, y };
    x += length + 24;
    return placed;
  });
}

export function legendHeight(legend: Legend<unknown>, width: number): number {
  return (layOutLegend(legend, width).at(-1)?.y ?? 0) + SWATCH;
}

export function drawLegend<Key>(
  pen: Pen,
  legend: Legend<Key>,
  { x: left, y: top, width }: Omit<Box, 'height'>,
  drawSwatch: (key: Key, box: Box) => void,
): void {
  setFont(pen, 18);
  for (const { key, caption, x, y } of layOutLegend(legend, width)) {
    drawSwatch(key, square(left + x, top + y, SWATCH));
    write(pen, caption, left + x + SWATCH + 8, top + y + 17);
  }
}
