import type { Day } from '../game/calendar.js';

/** How one member did in one game on one date. Stats, recaps, streaks and standings all come from these. */
export interface Result {
  memberId: string;
  day: Day;
  game: string;
  won: boolean;
  /** The guesses that a win took. */
  score: number | null;
  hard: boolean;
  /** The bot's game that it comes from. */
  gameId: string | null;
  /** Set from the first guess until the game is finished. If it never is, the result is a loss from this instant. */
  openUntil: number | null;
}

export function isDecided({ openUntil }: Result, now: number): boolean {
  return openUntil === null || openUntil <= now;
}

export function wonDaysOf(results: readonly Result[]): Day[] {
  return [...new Set(results.filter(({ won }) => won).map(({ day }) => day))];
}
