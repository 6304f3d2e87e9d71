import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { BLENDS, COLOURS, fillBox, square } from '../../src/render/pictures/canvas.js';
import { IndexedImage } from '../../src/render/pictures/indexed-image.js';

/** Decodes with the canvas's own PNG reader, and returns how to read a pixel as `#rrggbb`. */
async function decode(image: IndexedImage): Promise<(x: number, y: number) => string> {
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(await loadImage(image.toPng()), 0, 0);
  return (x, y) => `#${Buffer.from(pen.getImageData(x, y, 1, 1).data.subarray(0, 3)).toString('hex')}`;
}

test('every colour survives in the PNG, in its place, on a blank page', async () => {
  const colours = Object.values(COLOURS);
  const image = new IndexedImage(colours.length + 1, 3);
  for (const [x, colour] of colours.entries()) {
    image.stamp(null, square(x, 1, 1), (pen) => fillBox(pen, square(x, 1, 1), colour, 0));
  }
  const pixel = await decode(image);
  expect(colours.map((_, x) => pixel(x, 1))).toEqual(colours);
  expect(new Set([pixel(1, 0), pixel(1, 2), pixel(colours.length, 1)])).toEqual(new Set([COLOURS.page]));
});

test.for(BLENDS)('an edge between %s and %s stays smooth', async ([under, over]) => {
  const image = new IndexedImage(1, 1);
  image.stamp(null, square(0, 0, 1), (pen) => {
    fillBox(pen, square(0, 0, 1), under, 0);
    fillBox(pen, { x: 0, y: 0, width: 0.5, height: 1 }, over, 0);
  });
  const channels = (colour) => [...Buffer.from(colour.slice(1), 'hex')];
  for (const [at, value] of channels((await decode(image))(0, 0)).entries()) {
    expect(Math.abs(value - (channels(under)[at] + channels(over)[at]) / 2)).toBeLessThan(4);
  }
});

test('a sprite is drawn once for its name and size, and copied to other places', async () => {
  const image = new IndexedImage(8, 2);
  const draw = vi.fn((pen) => fillBox(pen, square(0, 0, 8), COLOURS.won, 0));
  image.stamp('dot', square(0, 0, 1), draw);
  image.stamp('dot', square(3, 1, 1), draw);
  expect(draw).toHaveBeenCalledTimes(1);
  image.stamp('dot', square(5, 0, 2), draw);
  expect(draw).toHaveBeenCalledTimes(2);
  expect((await decode(image))(3, 1)).toBe(COLOURS.won);
});
