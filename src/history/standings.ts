import { lastDayOfMonth, lastDayOfWeek, type Day } from '../game/calendar.js';
import type { Result } from './results.js';

export const PERIODS = ['today', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const END_OF_TIME: Day = 2 ** 31 - 1;
/** A finished period's totals can still change in the grace hour, so they are not dropped at once. */
const KEPT_DAYS = 3;

export interface Totals {
  points: number;
  soloWins: number;
  channelWins: number;
}

/** A member's totals for the period that ends on `lastDay`. */
export interface Standing extends Totals {
  period: Period;
  lastDay: Day;
}

/**
 * A solo win's points: 10 in one guess, down to 5 in six. Points add up and a loss costs nothing, so skipping a day
 * never beats playing it; and any two wins are worth at least the luckiest one.
 */
export function pointsFor(guesses: number): number {
  return 11 - guesses;
}

/** The last day of the period that holds `day`, which is what tells one week or month from the next. */
export function lastDayOf(period: Period, day: Day): Day {
  return { today: day, week: lastDayOfWeek(day), month: lastDayOfMonth(day), all: END_OF_TIME }[period];
}

/** Standings whose period ended before this day are dropped. */
export function oldestKept(today: Day): Day {
  return today - KEPT_DAYS;
}

/** What a result adds, or null if it earns no place on the board. A solo game that was played out does, even if lost. */
function gainOf({ game, won, score, openUntil }: Result): Totals | null {
  if (openUntil !== null) return null;
  if (game === 'channel') return won ? { points: 0, soloWins: 0, channelWins: 1 } : null;
  return { points: score === null ? 0 : pointsFor(score), soloWins: Number(won), channelWins: 0 };
}

/** What one member's results add up to, in each period that is still kept. */
export function standingsOf(results: readonly Result[], today: Day): Standing[] {
  const standings = new Map<string, Standing>();
  for (const result of results) {
    const gain = gainOf(result);
    if (!gain) continue;
    for (const period of PERIODS) {
      const lastDay = lastDayOf(period, result.day);
      if (lastDay < oldestKept(today)) continue;
      const key = `${period} ${lastDay}`;
      const { points = 0, soloWins = 0, channelWins = 0 } = standings.get(key) ?? {};
      standings.set(key, {
        period,
        lastDay,
        points: points + gain.points,
        soloWins: soloWins + gain.soloWins,
        channelWins: channelWins + gain.channelWins,
      });
    }
  }
  return [...standings.values()];
}
