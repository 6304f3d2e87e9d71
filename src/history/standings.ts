import { lastDayOfMonth, lastDayOfWeek, type Day } from '../game/calendar.js';
import { groupBy } from '../group-by.js';
import { boardsOf, isWordle, type Result } from './results.js';

/** The lengths of time that totals are kept for. */
export const SPANS = ['today', 'week', 'month', 'all'] as const;
export type Span = (typeof SPANS)[number];

export const PERIODS = ['today', 'week', 'last-week', 'month', 'last-month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export const MEASURES = ['points', 'skill'] as const;
export type Measure = (typeof MEASURES)[number];

/** Skill is a mean edge that counts this many lost games besides, so that one lucky game cannot top the board. */
export const SKILL_HANDICAP = 3;

const END_OF_TIME: Day = 2 ** 31 - 1;
/** A day's totals can still change after it, so they are not dropped at once. */
const DAYS_KEPT = 3;

const NO_TOTALS = { days: 0, points: 0, wins: 0, channelWins: 0, edge: 0, contests: 0 };
export type Totals = typeof NO_TOTALS;
const TOTALS = Object.keys(NO_TOTALS) as (keyof Totals)[];

/** A member's totals on a board, for the span that ends on `lastDay`. */
export interface Standing extends Totals {
  board: string;
  period: Span;
  lastDay: Day;
}

/**
 * A Wordle win's points: 10 in one guess, down to 5 in six. Points add up and a loss costs nothing, so skipping a day
 * never beats playing it; and any two wins are worth at least the luckiest one.
 */
export function pointsFor(guesses: number): number {
  return 11 - guesses;
}

/** The last day of the span that holds `day`, which is what tells one week or month from the next. */
export function lastDayOf(span: Span, day: Day): Day {
  if (span === 'week') return lastDayOfWeek(day);
  if (span === 'month') return lastDayOfMonth(day);
  return span === 'today' ? day : END_OF_TIME;
}

/** Which totals a period means on a given day. */
export function spanOf(period: Period, today: Day): Pick<Standing, 'period' | 'lastDay'> {
  if (period === 'last-week') return { period: 'week', lastDay: lastDayOfWeek(today) - 7 };
  if (period === 'last-month') return { period: 'month', lastDay: lastDayOfMonth(today, -1) };
  return { period, lastDay: lastDayOf(period, today) };
}

/** Totals of a span that ended before its day here are dropped. */
export function oldestKept(today: Day): Record<Span, Day> {
  const [week, month] = [spanOf('last-week', today).lastDay, spanOf('last-month', today).lastDay];
  return { today: today - DAYS_KEPT, week, month, all: END_OF_TIME };
}

function pointsOf({ game, score, beaten }: Result): number {
  if (score === null) return 0;
  return isWordle(game) ? pointsFor(score) : 1 + beaten;
}

/** What a member's results of one day add to a board. The day scores once, by the best of them. */
function gainOf(results: readonly Result[]): Totals {
  const own = results.filter(({ game }) => game !== 'channel');
  const edges = own.flatMap(({ edge }) => edge ?? []);
  return {
    days: 1,
    points: Math.max(0, ...own.map(pointsOf)),
    wins: Number(own.some(({ won }) => won)),
    channelWins: results.length - own.length,
    edge: edges.reduce((sum, edge) => sum + edge, 0),
    contests: edges.length,
  };
}

/** A game that was played out earns a place on the board even if it was lost. Of channel games, only wins show. */
const earnsPlace = ({ game, won, openUntil, struck }: Result): boolean =>
  !struck && openUntil === null && (won || game !== 'channel');

/** How a member's standings change when all their results of some days go from `before` to `after`. */
export function standingChanges(before: readonly Result[], after: readonly Result[], today: Day): Standing[] {
  const oldest = oldestKept(today);
  const changes = new Map<string, Standing>();

  function add(board: string, day: Day, gain: Totals, sign: number): void {
    for (const period of SPANS) {
      const lastDay = lastDayOf(period, day);
      if (lastDay < oldest[period]) continue;
      const key = `${board} ${period} ${lastDay}`;
      const change = changes.get(key) ?? { board, period, lastDay, ...NO_TOTALS };
      for (const total of TOTALS) change[total] += sign * gain[total];
      changes.set(key, change);
    }
  }

  function count(results: readonly Result[], sign: number): void {
    for (const [day, ofDay] of groupBy(results.filter(earnsPlace), (result) => result.day)) {
      for (const board of new Set(ofDay.flatMap(({ game }) => boardsOf(game)))) {
        add(board, day, gainOf(ofDay.filter(({ game }) => boardsOf(game).includes(board))), sign);
      }
    }
  }

  count(before, -1);
  count(after, 1);
  return [...changes.values()].filter((change) => TOTALS.some((total) => change[total] !== 0));
}
