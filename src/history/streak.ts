import type { Day } from '../game/calendar.js';

/** All that needs keeping of a history of won days: the run that ends on the latest, and the longest run. */
export interface Streak {
  run: number;
  best: number;
  lastWonDay: Day | null;
}

export const NO_STREAK: Streak = { run: 0, best: 0, lastWonDay: null };

/** The last day before `day` that had to be won to keep a streak. */
export function previousRequiredDay(day: Day, excused: readonly Day[]): Day {
  let previous = day - 1;
  while (excused.includes(previous)) previous -= 1;
  return previous;
}

export function currentRun({ run, lastWonDay }: Streak, today: Day, excused: readonly Day[]): number {
  return lastWonDay !== null && lastWonDay >= previousRequiredDay(today, excused) ? run : 0;
}

/** Adds a won day that is later than all before it. */
export function extendStreak(streak: Streak, day: Day, excused: readonly Day[]): Streak {
  const run = currentRun(streak, day, excused) + 1;
  return { run, best: Math.max(streak.best, run), lastWonDay: day };
}

export function streakOf(wonDays: readonly Day[], excused: readonly Day[]): Streak {
  return wonDays.toSorted((a, b) => a - b).reduce((streak, day) => extendStreak(streak, day, excused), NO_STREAK);
}
