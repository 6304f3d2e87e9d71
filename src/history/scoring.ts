import { lastDayOfMonth, lastDayOfWeek, type Day } from '../game/calendar.js';

export const PERIODS = ['today', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const END_OF_TIME: Day = 2 ** 31 - 1;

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
