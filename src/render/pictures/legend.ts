import { MARGIN, square, widthOf, write, type Box, type Pen } from './canvas.js';
import type { IndexedImage } from './indexed-image.js';

const SWATCH = 22;
const LEGEND_LINE = 32;

interface Legend {
  height: number;
  /** Draws it above the bottom margin. */
  stampOn(image: IndexedImage): void;
}

/** Lays out swatches and captions on as many lines as `width` needs. Captions are longer in some languages. */
export function layOutLegend<Key>(
  entries: readonly (readonly [Key, caption: string])[],
  width: number,
  drawSwatch: (pen: Pen, key: Key, box: Box) => void,
): Legend {
  let x = 0;
  let y = 0;
  const placed = entries.map(([key, caption]) => {
    const length = SWATCH + 8 + widthOf(caption);
    if (x > 0 && x + length > width) {
      x = 0;
      y += LEGEND_LINE;
    }
    const entry = { key, caption, left: MARGIN + x, y };
    x += length + 24;
    return entry;
  });
  const height = y + SWATCH;
  return {
    height,
    stampOn(image) {
      const top = image.height - MARGIN - height;
      // The strip leaves room for accents and descenders.
      image.stamp(JSON.stringify(entries), image.strip(top - 6, height + 12), (pen) => {
        for (const entry of placed) {
          drawSwatch(pen, entry.key, square(entry.left, top + entry.y, SWATCH));
          write(pen, entry.caption, entry.left + SWATCH + 8, top + entry.y + 17);
        }
      });
    },
  };
}
