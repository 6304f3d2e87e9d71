// The one picture of a recap, a leaderboard, a season and a race's result: a header, who won, and then its parts.
import { capital, split } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import {
  COLOURS,
  drawTile,
  fillBox,
  HEADER_HEIGHT,
  MARGIN,
  shortened,
  square,
  WIDTH,
  widthOf,
  write,
  writeHeader,
  type Pen,
} from './canvas.js';
import { spaced, stack, type Block } from './blocks.js';
import { IndexedImage } from './indexed-image.js';
import { isDrawable } from './names.js';

/** Who got each score, the best first. `more` counts those who are not among `names`. */
export type Spread = readonly { label: string; names: readonly string[]; more: number; lost: boolean }[];
/** `share` runs from 0 to 1, the leader's. */
export type Bars = readonly { rank: number; name: string; figure: string; note: string; share: number }[];
export type Grids = readonly { name: string; caption: string; rows: readonly Row[]; language: string }[];
/** A season's latest days, by their numbers in it. With `endsToday`, the last of them does not count yet. */
export interface Scorecard {
  days: readonly number[];
  endsToday: boolean;
  rows: readonly {
    rank: number;
    name: string;
    total: number;
    cells: readonly { text: string; kind: 'won' | 'lost' | 'missed' }[];
  }[];
}

export type Part = { title: string | null } & (
  { spread: Spread } | { bars: Bars } | { grids: Grids } | { scorecard: Scorecard }
);

export interface ResultsPicture {
  title: string;
  subtitle: string;
  winners: { names: readonly string[]; more: number; figure: string } | null;
  parts: readonly Part[];
}

const GAP = 8;
const PART_GAP = 22;
const CHIP = { height: 32, padding: 10, longest: 150, lines: 3 };
const LABEL_WIDTH = 60;
const BAR_HEIGHT = 48;
/** How much of a row its bar may take. Its note has the rest. */
const BAR_SHARE = 0.42;
const LARGEST_TILE = 34;
const CELL = { step: 28, size: 26, totalWidth: 48 };
const CELL_COLOURS = {
  won: [COLOURS.won, COLOURS.ink],
  lost: [COLOURS.broken, COLOURS.ink],
  missed: [COLOURS.absent, COLOURS.cross],
} as const;

function drawCrown(pen: Pen, x: number, y: number): void {
  const corners = [0, 28, 0, 4, 10, 15, 18, 0, 26, 15, 36, 4, 36, 28];
  pen.fillStyle = COLOURS.ink;
  pen.beginPath();
  for (let at = 0; at < corners.length; at += 2) pen.lineTo(x + (corners[at] ?? 0), y + (corners[at + 1] ?? 0));
  pen.fill();
}

/** Names as many of the winners as fit, and counts the rest. */
function banner({ names, more, figure }: NonNullable<ResultsPicture['winners']>): Block {
  const size = 24;
  const room = WIDTH - 104 - widthOf(figure, size);
  const rest = (shown: number): string => (more + names.length > shown ? ` +${more + names.length - shown}` : '');
  const line = (shown: number): string => names.slice(0, shown).join(', ');
  let shown = names.length;
  while (shown > 1 && widthOf(line(shown) + rest(shown), size) > room) shown -= 1;
  const text = shortened(line(shown), room - widthOf(rest(shown), size), size) + rest(shown);
  return {
    height: 64,
    draw(pen, top) {
      fillBox(pen, { x: MARGIN, y: top, width: WIDTH, height: 64 }, COLOURS.present, 12);
      drawCrown(pen, MARGIN + 18, top + 17);
      write(pen, text, MARGIN + 70, top + 41, { size, colour: COLOURS.ink });
      write(pen, figure, MARGIN + WIDTH - 18, top + 41, { size, colour: COLOURS.ink, align: 'right' });
    },
  };
}

/** Each name is a chip, so a score's chips are also its bar in a chart. */
function spreadRow({ label, names, more, lost }: Spread[number]): Block {
  const left = MARGIN + LABEL_WIDTH + GAP;
  const chips: { text: string; x: number; line: number; width: number }[] = [];
  function add(text: string): number {
    const last = chips.at(-1);
    const width = Math.ceil(widthOf(text)) + 2 * CHIP.padding;
    const x = last ? last.x + last.width + GAP / 2 : left;
    const wraps = x + width > MARGIN + WIDTH;
    const line = (last?.line ?? 0) + Number(wraps);
    chips.push({ text, width, line, x: wraps ? left : x });
    return line;
  }
  for (const name of names) add(shortened(name, CHIP.longest));
  for (let shown = names.length; ; shown -= 1) {
    chips.length = shown;
    const hidden = more + names.length - shown;
    if ((hidden > 0 ? add(`+${hidden}`) : (chips.at(-1)?.line ?? 0)) < CHIP.lines) break;
  }
  const step = CHIP.height + GAP / 2;
  return {
    height: ((chips.at(-1)?.line ?? 0) + 1) * step - GAP / 2,
    draw(pen, top) {
      fillBox(
        pen,
        { x: MARGIN, y: top, width: LABEL_WIDTH, height: CHIP.height },
        lost ? COLOURS.outline : COLOURS.won,
        6,
      );
      write(pen, label, MARGIN + LABEL_WIDTH / 2, top + 23, {
        align: 'center',
        colour: lost ? COLOURS.title : COLOURS.ink,
      });
      for (const { text, x, line, width } of chips) {
        fillBox(pen, { x, y: top + line * step, width, height: CHIP.height }, COLOURS.absent, 6);
        write(pen, text, x + CHIP.padding, top + line * step + 23, { colour: COLOURS.title });
      }
    },
  };
}

function barRow({ rank, name, figure, note, share }: Bars[number]): Block {
  const left = MARGIN + Math.max(40, widthOf(String(rank), 20) + 12);
  const width = MARGIN + WIDTH - left;
  return {
    height: BAR_HEIGHT,
    draw(pen, top) {
      write(pen, String(rank), left - 12, top + 22, { size: 20, align: 'right', colour: COLOURS.cross });
      write(pen, shortened(name, width - widthOf(figure, 20) - 16, 20), left, top + 22, {
        size: 20,
        colour: COLOURS.title,
      });
      write(pen, figure, left + width, top + 22, { size: 20, align: 'right' });
      const bar = { x: left, y: top + 34, width: BAR_SHARE * width, height: 8 };
      fillBox(pen, bar, COLOURS.absent, 4);
      if (share > 0) fillBox(pen, { ...bar, width: Math.max(8, bar.width * share) }, COLOURS.won, 4);
      const room = width - bar.width - GAP;
      write(pen, note, left + width, top + 44, { size: 16, align: 'right', colour: COLOURS.cross, maxWidth: room });
    },
  };
}

/** Grids side by side. Letters need larger tiles than bare marks do, so fewer of those share a line. */
function gridLines(grids: Grids): Block[] {
  const length = Math.max(...grids.map(({ rows }) => rows[0]?.marks.length ?? 0));
  const hasLetters = grids.every(({ rows }) => rows.every(({ word }) => word !== null && isDrawable(word)));
  const across = hasLetters ? (length > 5 || grids.length < 3 ? 2 : 3) : 4;
  const column = Math.floor((WIDTH + 2 * GAP) / across);
  const width = column - 2 * GAP;
  const step = Math.min(Math.floor((width + 2) / length), LARGEST_TILE + 2);
  return Array.from({ length: Math.ceil(grids.length / across) }, (_, line) => {
    const shown = grids.slice(line * across, (line + 1) * across);
    return {
      height: 52 + step * Math.max(...shown.map(({ rows }) => rows.length)),
      draw(pen, top) {
        for (const [at, { name, caption, rows, language }] of shown.entries()) {
          const x = MARGIN + at * column;
          write(pen, shortened(name, width + GAP), x, top + 16, { colour: COLOURS.title });
          write(pen, caption, x, top + 40, { colour: COLOURS.cross, maxWidth: width });
          for (const [turn, { word, marks }] of rows.entries()) {
            const letters = split(hasLetters ? (word ?? '') : '');
            for (const [place, mark] of marks.entries()) {
              const box = square(x + place * step, top + 52 + turn * step, step - 2);
              drawTile(pen, box, capital(letters[place] ?? '', language), mark, box.width * 0.68);
            }
          }
        }
      },
    };
  });
}

/** A line of the days' numbers, and then one for each player. A score that does not count yet has no box. */
function scorecardLines({ days, endsToday, rows }: Scorecard): Block[] {
  const right = MARGIN + WIDTH;
  const cellAt = (at: number): number => right - CELL.totalWidth - (days.length - at) * CELL.step;
  const centred = { size: 16, align: 'center', maxWidth: CELL.size - 2 } as const;
  const left = MARGIN + Math.max(...rows.map(({ rank }) => widthOf(String(rank)))) + GAP;
  const numbers: Block['draw'] = (pen, top) => {
    for (const [at, day] of days.entries())
      write(pen, String(day), cellAt(at) + CELL.size / 2, top + 12, { colour: COLOURS.cross, ...centred });
  };
  const lineOf = ({ rank, name, total, cells }: Scorecard['rows'][number]): Block => ({
    height: CELL.size,
    draw(pen, top) {
      write(pen, String(rank), left - GAP, top + 20, { align: 'right', colour: COLOURS.cross });
      write(pen, shortened(name, cellAt(0) - left - GAP / 2), left, top + 20, { colour: COLOURS.title });
      for (const [at, { text, kind }] of cells.entries()) {
        const [fill, ink] = CELL_COLOURS[kind];
        const counts = !endsToday || at < cells.length - 1;
        if (counts) fillBox(pen, square(cellAt(at), top, CELL.size), fill, 5);
        write(pen, text, cellAt(at) + CELL.size / 2, top + 19, { colour: counts ? ink : fill, ...centred });
      }
      write(pen, String(total), right, top + 20, {
        size: 20,
        align: 'right',
        colour: COLOURS.title,
        maxWidth: CELL.totalWidth - 4,
      });
    },
  });
  return [{ height: 14, draw: numbers }, ...rows.map(lineOf)];
}

function bodyOf(part: Part): Block {
  if ('grids' in part) return spaced(gridLines(part.grids), 2 * GAP);
  if ('scorecard' in part) return spaced(scorecardLines(part.scorecard), GAP);
  return spaced('bars' in part ? part.bars.map(barRow) : part.spread.map(spreadRow), GAP);
}

function blockOf(part: Part): Block {
  const { title } = part;
  const body = bodyOf(part);
  if (title === null) return body;
  const draw: Block['draw'] = (pen, top) =>
    write(pen, title, MARGIN, top + 18, { size: 22, colour: COLOURS.title, maxWidth: WIDTH });
  return stack([{ height: 32, draw }, body]);
}

export function drawResults({ title, subtitle, winners, parts }: ResultsPicture): Buffer {
  const body = spaced([...(winners ? [banner(winners)] : []), ...parts.map(blockOf)], PART_GAP);
  const image = new IndexedImage(WIDTH + 2 * MARGIN, HEADER_HEIGHT + body.height + MARGIN);
  image.stamp(null, image.strip(0, image.height), (pen) => {
    writeHeader(pen, title, subtitle);
    body.draw(pen, HEADER_HEIGHT);
  });
  return image.toPng();
}
