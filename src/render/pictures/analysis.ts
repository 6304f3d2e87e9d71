// The picture of an analysis: its figures, each guess with what the coach says of it, and how others did.
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import {
  COLOURS,
  drawTile,
  FIGURES_HEIGHT,
  HEADER_HEIGHT,
  MARGIN,
  square,
  WIDTH,
  wrap,
  write,
  writeFigures,
  writeHeader,
  type Figure,
} from './canvas.js';
import { beside, space, spaced, stack, type Block } from './blocks.js';
import { IndexedImage } from './indexed-image.js';
import { isDrawable } from './names.js';

const TONES = { good: COLOURS.won, plain: COLOURS.title, poor: COLOURS.broken };

export interface AnalysisPicture {
  title: string;
  subtitle: string;
  language: string;
  figures: readonly Figure[];
  turns: readonly { row: Row; verdict: string; tone: keyof typeof TONES; advice: string | null; hint: string }[];
  notes: readonly string[];
}

const GAP = 14;
const TILE_GAP = 3;
const LARGEST_TILE = 36;
/** A row of tiles takes at most this much of the width, and its verdict the rest. */
const ROW_WIDTH = 240;

function paragraph(text: string, colour: string, { size = 18, left = MARGIN } = {}): Block {
  const lines = wrap(text, MARGIN + WIDTH - left, size);
  const step = Math.round(size * 1.3);
  return {
    height: lines.length * step,
    draw: (pen, top) => lines.forEach((line, at) => write(pen, line, left, top + at * step + size, { size, colour })),
  };
}

const stepOf = ({ marks }: Row): number => Math.min(LARGEST_TILE + TILE_GAP, Math.floor(ROW_WIDTH / marks.length));

function tiles(row: Row, language: string): Block {
  const step = stepOf(row);
  const letters = split(row.word ?? '');
  return {
    height: step - TILE_GAP,
    draw(pen, top) {
      for (const [at, mark] of row.marks.entries()) {
        const box = square(MARGIN + at * step, top, step - TILE_GAP);
        drawTile(pen, box, capital(letters[at] ?? '', language), mark, box.width * 0.64);
      }
    },
  };
}

function turnBlock({ row, verdict, tone, advice, hint }: AnalysisPicture['turns'][number], language: string): Block {
  const left = MARGIN + row.marks.length * stepOf(row) + GAP;
  const heading = stack([space(3), paragraph(verdict, TONES[tone], { size: 21, left })]);
  return stack([
    beside([tiles(row, language), heading]),
    space(4),
    ...(advice === null ? [] : [paragraph(advice, COLOURS.title)]),
    paragraph(hint, COLOURS.cross),
  ]);
}

/** Null if it holds a letter that the font lacks. */
export function drawAnalysis({ title, subtitle, language, figures, turns, notes }: AnalysisPicture): Buffer | null {
  if (!isDrawable(subtitle + turns.map(({ row }) => row.word).join(''))) return null;
  const footer = spaced(
    notes.map((note) => paragraph(note, COLOURS.caption)),
    8,
  );
  const body = spaced([...turns.map((turn) => turnBlock(turn, language)), ...(notes.length > 0 ? [footer] : [])], GAP);
  const top = HEADER_HEIGHT + FIGURES_HEIGHT + GAP + 8;
  const image = new IndexedImage(WIDTH + 2 * MARGIN, top + body.height + MARGIN);
  image.stamp(null, image.strip(0, image.height), (pen) => {
    writeHeader(pen, title, subtitle);
    writeFigures(pen, figures);
    body.draw(pen, top);
  });
  return image.toPng();
}
