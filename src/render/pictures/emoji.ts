import { createCanvas } from '@napi-rs/canvas';
import type { Tile } from '../board/letter-tiles.js';
import { COLOURS, drawTile, fillBox, square, writeLetter } from './canvas.js';
import { isDrawable } from './names.js';

/** Discord's size for an emoji. It is shown at a sixth of that, so the letter is large, and the gap keeps tiles apart. */
const SIZE = 128;
const GAP = 3;
const LETTER = 88;

/** A lettered tile on a clear background, or null if the font lacks its letter. */
export function drawEmoji({ look, capital }: Tile): Buffer | null {
  if (!isDrawable(capital)) return null;
  const canvas = createCanvas(SIZE, SIZE);
  const pen = canvas.getContext('2d');
  const box = square(GAP, GAP, SIZE - 2 * GAP);
  if (look === 'blank') {
    pen.lineWidth = 8;
    pen.strokeStyle = COLOURS.key;
    pen.roundRect(GAP + 4, GAP + 4, box.width - 8, box.height - 8, 14);
    pen.stroke();
  } else if (look === 'key') {
    fillBox(pen, box, COLOURS.key, box.width / 4);
    writeLetter(pen, capital, box, LETTER, COLOURS.title);
  } else drawTile(pen, box, capital, look, LETTER);
  return canvas.toBuffer('image/png');
}
