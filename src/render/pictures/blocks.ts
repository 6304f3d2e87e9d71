// A picture whose height depends on its text is put together from blocks, which know their height before they are drawn.
import type { Pen } from './canvas.js';

export interface Block {
  height: number;
  draw(pen: Pen, top: number): void;
}

export const space = (height: number): Block => ({ height, draw: () => undefined });

export function stack(blocks: readonly Block[]): Block {
  return {
    height: blocks.reduce((sum, { height }) => sum + height, 0),
    draw(pen, top) {
      let y = top;
      for (const block of blocks) {
        block.draw(pen, y);
        y += block.height;
      }
    },
  };
}

export const spaced = (blocks: readonly Block[], gap: number): Block =>
  stack(blocks.flatMap((block, at) => (at === 0 ? block : [space(gap), block])));

/** Blocks that share their top. Each knows how far to the right it goes. */
export function beside(blocks: readonly Block[]): Block {
  return {
    height: Math.max(...blocks.map(({ height }) => height)),
    draw: (pen, top) => blocks.forEach((block) => block.draw(pen, top)),
  };
}
