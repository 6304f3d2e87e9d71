// A picture is put together from sprites, with one byte a pixel. The canvas draws each sprite once, and its pixels are
// kept as indices into one fixed palette. A board then costs only copying its tiles and compressing the result.
import { crc32, deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { BLENDS, COLOURS, type Box, type Pen } from './canvas.js';

/** How many shades lead from one colour to another. More would add bytes, and look the same. */
const SHADES = 8;
/** A language's tiles take under a megabyte. */
const MAX_SPRITE_BYTES = 4 * 2 ** 20;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

// A colour is a number of the form 0xRRGGBB.
const red = (colour: number): number => colour >> 16;
const green = (colour: number): number => (colour >> 8) & 0xff;
const blue = (colour: number): number => colour & 0xff;

function shadesBetween(from: string, to: string): number[] {
  const start = parseInt(from.slice(1), 16);
  const end = parseInt(to.slice(1), 16);
  return Array.from({ length: SHADES + 1 }, (_, shade) => {
    const mix = (channel: (colour: number) => number): number =>
      Math.round(channel(start) + ((channel(end) - channel(start)) * shade) / SHADES);
    return (mix(red) << 16) | (mix(green) << 8) | mix(blue);
  });
}

/** The page's colour comes first, so that a new image is blank. */
const PALETTE = [...new Set(BLENDS.flatMap(([from, to]) => shadesBetween(from, to)))];
const nearestIndices = new Map<number, number>();

function nearestIndex(colour: number): number {
  let index = nearestIndices.get(colour);
  if (index === undefined) {
    const distances = PALETTE.map(
      (each) => (red(each) - red(colour)) ** 2 + (green(each) - green(colour)) ** 2 + (blue(each) - blue(colour)) ** 2,
    );
    nearestIndices.set(colour, (index = distances.indexOf(Math.min(...distances))));
  }
  return index;
}

/** Rows of indices into the palette. */
type Sprite = readonly Uint8Array[];

function drawSprite({ x, y, width, height }: Box, draw: (pen: Pen) => void): Sprite {
  const pen = createCanvas(width, height).getContext('2d');
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, width, height);
  pen.lineWidth = 2;
  pen.translate(-x, -y);
  draw(pen);
  const { data } = pen.getImageData(0, 0, width, height);
  const rgba = new DataView(data.buffer, data.byteOffset);
  const pixels = new Uint8Array(width * height);
  for (let at = 0, previous = -1, index = 0; at < pixels.length; at += 1) {
    const colour = rgba.getUint32(4 * at) >>> 8;
    if (colour !== previous) index = nearestIndex((previous = colour));
    pixels[at] = index;
  }
  return Array.from({ length: height }, (_, row) => pixels.subarray(row * width, (row + 1) * width));
}

function pngChunk(type: string, data: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

const PALETTE_CHUNK = pngChunk(
  'PLTE',
  Uint8Array.from(PALETTE.flatMap((each) => [red(each), green(each), blue(each)])),
);

const sprites = new Map<string, Sprite>();
let spriteBytes = 0;

function cachedSprite(key: string, box: Box, draw: (pen: Pen) => void): Sprite {
  let sprite = sprites.get(key);
  if (sprite) return sprite;
  if (spriteBytes > MAX_SPRITE_BYTES) {
    sprites.clear();
    spriteBytes = 0;
  }
  sprites.set(key, (sprite = drawSprite(box, draw)));
  spriteBytes += box.width * box.height;
  return sprite;
}

export class IndexedImage {
  /** The rows as a PNG holds them: each follows a zero byte, which says that it is not filtered. */
  readonly #rows: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#rows = new Uint8Array((width + 1) * height);
  }

  /**
   * Replaces a box of whole pixels with what `draw` puts there, in the image's own coordinates. `name` must tell apart
   * all that looks different, since a box of the same name and size is copied, not drawn. Null draws it every time.
   */
  stamp(name: string | null, box: Box, draw: (pen: Pen) => void): void {
    const { x, y, width, height } = box;
    const sprite = name === null ? drawSprite(box, draw) : cachedSprite(`${width} ${height} ${name}`, box, draw);
    sprite.forEach((pixels, row) => this.#rows.set(pixels, (y + row) * (this.width + 1) + 1 + x));
  }

  /** A box as wide as the image. */
  strip(y: number, height: number): Box {
    return { x: 0, y, width: this.width, height };
  }

  /** Compressing takes most of a picture's time. Above zlib's `level` 6 it takes far longer, and saves little. */
  toPng(level = 6): Buffer {
    // After the size, the header gives 8 bits a pixel and colour type 3, which is a palette.
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
    header.writeUInt32BE(this.width, 0);
    header.writeUInt32BE(this.height, 4);
    const pixels = pngChunk('IDAT', deflateSync(this.#rows, { level }));
    return Buffer.concat([
      PNG_SIGNATURE,
      pngChunk('IHDR', header),
      PALETTE_CHUNK,
      pixels,
      pngChunk('IEND', Buffer.of()),
    ]);
  }
}
