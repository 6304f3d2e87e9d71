import type { DayResult } from '../../service/history/stats.js';
import {
  COLOURS,
  drawCross,
  drawLegend,
  fillBox,
  FILLS,
  legendHeight,
  MARGIN,
  openCanvas,
  outlineBox,
  setFont,
  square,
  write,
  type Box,
  type Pen,
} from './canvas.js';

export interface StatsPicture {
  distribution: { title: string; bars: readonly { label: string; games: number; lost?: boolean }[] };
  /** Oldest first. A height runs from 0, the worst win, to 1, the best; a loss has none. */
  trend: { title: string; best: string; worst: string; lost: string; heights: readonly (number | null)[] };
  calendar: {
    title: string;
    weeks: readonly { label: string; days: readonly DayResult[] }[];
    legend: readonly (readonly [DayResult, caption: string])[];
  };
}

const WIDTH = 440;
const LABELS = 104;
const TITLE = 44;
const BAR = { height: 24, gap: 6 };
const TREND_HEIGHT = 130;
const DAY = { size: 40, gap: 8 };
const SECTION_GAP = 22;
const LEGEND_GAP = 12;
/** Neither green nor yellow, which belong to the hints. */
const PALETTE = { won: '#b79cff', frozen: '#9adcff', broken: '#ff7d8f' };

function drawTitle(pen: Pen, title: string, top: number): number {
  setFont(pen, 22);
  write(pen, title, MARGIN, top + 22, '#ffffff', WIDTH);
  return top + TITLE;
}

function drawLabel(pen: Pen, label: string, middle: number): void {
  setFont(pen, 18, 'right');
  write(pen, label, MARGIN + LABELS - 14, middle + 6);
}

function drawDistribution(pen: Pen, { bars }: StatsPicture['distribution'], top: number): void {
  const most = Math.max(1, ...bars.map(({ games }) => games));
  for (const [at, { label, games, lost }] of bars.entries()) {
    const y = top + at * (BAR.height + BAR.gap);
    const width = Math.max(4, ((WIDTH - LABELS - 60) * games) / most);
    drawLabel(pen, label, y + BAR.height / 2);
    fillBox(
      pen,
      { x: MARGIN + LABELS, y, width, height: BAR.height },
      games === 0 || lost ? COLOURS.outline : PALETTE.won,
      4,
    );
    setFont(pen, 18);
    write(pen, String(games), MARGIN + LABELS + width + 8, y + 18);
  }
}

function drawTrend(pen: Pen, { best, worst, lost, heights }: StatsPicture['trend'], top: number): void {
  const [left, width] = [MARGIN + LABELS + 6, WIDTH - LABELS - 12];
  const [highest, lowest, losses] = [top + 6, top + TREND_HEIGHT - 40, top + TREND_HEIGHT - 10];
  for (const [label, y] of [
    [best, highest],
    [worst, lowest],
    [lost, losses],
  ] as const) {
    drawLabel(pen, label, y);
    fillBox(pen, { x: MARGIN + LABELS, y, width: WIDTH - LABELS, height: 1 }, COLOURS.outline, 0);
  }
  const points = heights.map((height, at) => ({
    x: left + width * (heights.length > 1 ? at / (heights.length - 1) : 0.5),
    y: height === null ? losses : lowest - height * (lowest - highest),
    won: height !== null,
  }));
  pen.strokeStyle = COLOURS.cross;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
  for (const { x, y, won } of points) {
    if (won) fillBox(pen, square(x - 5, y - 5, 10), PALETTE.won, 5);
    else drawCross(pen, square(x - 5, y - 5, 10), PALETTE.broken);
  }
}

/** Each result has a shape as well as a colour. */
function drawDay(pen: Pen, result: DayResult, box: Box): void {
  const inner = square(box.x + box.width * 0.3, box.y + box.width * 0.3, box.width * 0.4);
  if (result === 'won') fillBox(pen, box, PALETTE.won, box.width / 8);
  else if (result === 'frozen') fillBox(pen, box, PALETTE.frozen, box.width / 2);
  else if (result === 'unplayed') outlineBox(pen, box, box.width / 8);
  else {
    fillBox(pen, box, result === 'lost' ? FILLS.absent : PALETTE.broken, box.width / 8);
    drawCross(pen, inner, result === 'lost' ? COLOURS.cross : COLOURS.ink);
  }
}

function drawCalendar(pen: Pen, { weeks, legend }: StatsPicture['calendar'], top: number): void {
  const step = DAY.size + DAY.gap;
  for (const [line, { label, days }] of weeks.entries()) {
    drawLabel(pen, label, top + line * step + DAY.size / 2);
    for (const [at, result] of days.entries())
      drawDay(pen, result, square(MARGIN + LABELS + at * step, top + line * step, DAY.size));
  }
  drawLegend(pen, legend, { x: MARGIN, y: top + weeks.length * step + LEGEND_GAP, width: WIDTH }, (result, box) =>
    drawDay(pen, result, box),
  );
}

export function drawStats({ distribution, trend, calendar }: StatsPicture): Promise<Buffer> {
  const trendTop = MARGIN + TITLE + distribution.bars.length * (BAR.height + BAR.gap) + SECTION_GAP;
  const calendarTop = trendTop + TITLE + TREND_HEIGHT + SECTION_GAP;
  const bottom =
    calendarTop +
    TITLE +
    calendar.weeks.length * (DAY.size + DAY.gap) +
    LEGEND_GAP +
    legendHeight(calendar.legend, WIDTH);
  const { canvas, pen } = openCanvas(WIDTH + 2 * MARGIN, bottom + MARGIN);
  drawDistribution(pen, distribution, drawTitle(pen, distribution.title, MARGIN));
  drawTrend(pen, trend, drawTitle(pen, trend.title, trendTop));
  drawCalendar(pen, calendar, drawTitle(pen, calendar.title, calendarTop));
  return canvas.encode('png');
}
