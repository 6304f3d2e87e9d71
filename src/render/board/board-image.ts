import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { Mark } from '../../game/feedback.js';
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic', 'cyrillic-ext'];
for (const subset of SUBSETS) {
  const file = createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
  GlobalFonts.registerFromPath(file, `Board ${subset}`);
}
const FAMILIES = SUBSETS.map((subset) => `"Board ${subset}"`).join(', ');
/** The letters that the font has. Any other would draw as a box. */
const DRAWABLE = /^[a-zß-öø-žơưșțά-ώа-џґḁ-ỿ]*$/;

const TILE = 76;
const GAP = 10;
const CROSS = 10;
const MARGIN = 28;
const LEGEND_HEIGHT = 52;
const LEGEND_WIDTH = 412;
const COLOURS = { page: '#191c2e', outline: '#454b70', cross: '#8f97c7', caption: '#c3c8e4', ink: '#10131f' };
const FILLS: Record<Mark, string> = { correct: '#4fe0c4', present: '#ffab70', absent: '#2b3050' };

type Legend = readonly (readonly [Mark, caption: string])[];

/** Each mark has a shape as well as a colour: a bright square, a bright circle, and a dark square with a cross. */
function drawShape(pen: SKRSContext2D, mark: Mark, x: number, y: number, size: number): void {
  pen.fillStyle = FILLS[mark];
  pen.beginPath();
  pen.roundRect(x, y, size, size, mark === 'present' ? size / 2 : size / 8);
  pen.fill();
  if (mark !== 'absent') return;

  // In the corner, clear of the letter. The legend's swatch is no bigger than that corner.
  const [right, top] = [x + size - 6, y + 6];
  pen.strokeStyle = COLOURS.cross;
  pen.beginPath();
  pen.moveTo(right - CROSS, top);
  pen.lineTo(right, top + CROSS);
  pen.moveTo(right, top);
  pen.lineTo(right - CROSS, top + CROSS);
  pen.stroke();
}

function drawTile(pen: SKRSContext2D, x: number, y: number, letter = '', mark?: Mark): void {
  if (!mark) {
    pen.strokeStyle = COLOURS.outline;
    pen.beginPath();
    pen.roundRect(x + 1, y + 1, TILE - 2, TILE - 2, TILE / 8);
    pen.stroke();
    return;
  }
  drawShape(pen, mark, x, y, TILE);
  pen.fillStyle = mark === 'absent' ? COLOURS.caption : COLOURS.ink;
  pen.fillText(capital(letter), x + TILE / 2, y + TILE * 0.7);
}

function drawLegend(pen: SKRSContext2D, legend: Legend, left: number, y: number): void {
  pen.font = `18px ${FAMILIES}`;
  pen.textAlign = 'left';
  let x = left;
  for (const [mark, caption] of legend) {
    drawShape(pen, mark, x, y, 22);
    pen.fillStyle = COLOURS.caption;
    pen.fillText(caption, x + 30, y + 17);
    x += pen.measureText(caption).width + 54;
  }
}

/** The board as a PNG, or null if it holds a letter that the font lacks. */
export async function drawBoard(
  rows: readonly Row[],
  size: { columns: number; rows: number },
  legend: Legend,
): Promise<Buffer | null> {
  if (!rows.every(({ word }) => DRAWABLE.test(word ?? ''))) return null;
  const gridWidth = size.columns * (TILE + GAP) - GAP;
  const gridHeight = size.rows * (TILE + GAP) - GAP;
  const canvas = createCanvas(Math.max(gridWidth, LEGEND_WIDTH) + 2 * MARGIN, gridHeight + LEGEND_HEIGHT + 2 * MARGIN);
  const pen = canvas.getContext('2d');
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.lineWidth = 2;
  pen.font = `42px ${FAMILIES}`;
  pen.textAlign = 'center';

  const left = (canvas.width - gridWidth) / 2;
  for (let row = 0; row < size.rows; row += 1) {
    const letters = split(rows[row]?.word ?? '');
    for (let column = 0; column < size.columns; column += 1) {
      drawTile(
        pen,
        left + column * (TILE + GAP),
        MARGIN + row * (TILE + GAP),
        letters[column],
        rows[row]?.marks[column],
      );
    }
  }
  drawLegend(pen, legend, (canvas.width - LEGEND_WIDTH) / 2, MARGIN + gridHeight + 28);
  return canvas.encode('png');
}
