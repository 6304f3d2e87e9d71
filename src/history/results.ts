import type { Day } from '../game/calendar.js';
import { isSoloKind, SOLO_BOARDS, SOLO_KINDS } from '../game/kinds.js';
import { guessesFor, sumsOfTurns } from '../game/rules.js';
import { DAILIES } from './formats/dailies.js';

/** How one member did in one game on one date. Stats, recaps, streaks and standings all come from these. */
export interface Result {
  /** Or the `waitingKey` of a name that is nobody's yet. */
  memberId: string;
  day: Day;
  game: string;
  won: boolean;
  /** A win's guesses, or whatever else its game counts. */
  score: number | null;
  hard: boolean;
  /** The bot's game that it comes from. Null for one played elsewhere. */
  gameId: string | null;
  /** That game's. Solo words of one date in two languages are two puzzles. */
  language: string | null;
  /** Set from the first guess until the game is over. If this instant comes first, the result is closed as a loss. */
  openUntil: number | null;
  /** How many members did worse on the same puzzle. Kept only where that earns points. */
  beaten: number;
  /** The percentage of the puzzle's other players who did worse, a tie counting half. Null if there were none. */
  percentile: number | null;
  /** An admin has voided it. It keeps its score, but is not won and counts for nothing. */
  voided: boolean;
  /** It comes from a paste that improved on an earlier one. */
  changed: boolean;
}

/** A category is what a streak or a leaderboard is of: one game, or this one, which joins all the Wordles. */
export const ALL_WORDLES = 'wordle';
/** The leaderboard of the points from games played together. It has no results, and so no streaks or stats. */
export const TOGETHER = 'together';
/** The games that have a category of their own. */
export const GAMES = [...SOLO_KINDS, ...DAILIES.keys()];
export const WORDLES = ['solo', 'nyt', 'channel'];

export function isWordle(game: string): boolean {
  return WORDLES.includes(game);
}

export function isWordleCategory(category: string): boolean {
  return category === ALL_WORDLES || isWordle(category);
}

/** The games whose scores a category ranks. */
export function rankedGamesOf(category: string): [string, string?] {
  return category === ALL_WORDLES ? ['solo', 'nyt'] : [category];
}

/** The scores that a win can have, in a game or a category. */
export function possibleScores(game: string): { min: number; max: number } {
  const boards = isSoloKind(game) ? SOLO_BOARDS[game] : 1;
  return DAILIES.get(game)?.scores ?? sumsOfTurns(boards, guessesFor(boards));
}

export function isHigherBetter(game: string): boolean {
  return DAILIES.get(game)?.higherIsBetter ?? false;
}

export function categoriesOf(game: string): string[] {
  if (game === 'channel') return [ALL_WORDLES];
  return isWordle(game) ? [ALL_WORDLES, game] : [game];
}

export function waitingKey(name: string): string {
  return `?${name}`;
}

/** The name that a `waitingKey` stands for, or null for a member's ID. */
export function waitingName(key: string): string | null {
  return key.startsWith('?') ? key.slice(1) : null;
}

/** The one meaning of finished, for totals and for lists alike: the result is closed, and has not been voided. */
export function isFinished({ openUntil, voided }: Result): boolean {
  return openUntil === null && !voided;
}

/** The result as it stands at `now`. The ledger may not have stored its expiry yet. */
export function closeIfExpired(result: Result, now: number): Result {
  return result.openUntil !== null && result.openUntil <= now ? { ...result, openUntil: null } : result;
}

export function finishedBy(results: readonly Result[], now: number): Result[] {
  return results.map((result) => closeIfExpired(result, now)).filter(isFinished);
}

export function withVoid(result: Result, voided: boolean): Result {
  return { ...result, voided, won: !voided && result.score !== null };
}

export function wonDaysOf(results: readonly Result[], category = ALL_WORDLES): Day[] {
  return [
    ...new Set(results.filter(({ won, game }) => won && categoriesOf(game).includes(category)).map(({ day }) => day)),
  ];
}

/** Orders results of one game: the lower, the better. */
export function sortKey({ game, score }: Pick<Result, 'game' | 'score'>): number {
  if (score === null) return Number.MAX_SAFE_INTEGER;
  return isHigherBetter(game) ? -score : score;
}

/** Reverses `sortKey`. */
export function scoreOfKey(key: number): number | null {
  return key === Number.MAX_SAFE_INTEGER ? null : Math.abs(key);
}

export interface Win {
  category: string;
  day: Day;
}

/** Each day that the results win in each category, once. */
export function winsOf(results: readonly Result[]): Map<string, Win> {
  const wins = new Map<string, Win>();
  for (const { won, game, day } of results) {
    if (won) for (const category of categoriesOf(game)) wins.set(`${category} ${day}`, { category, day });
  }
  return wins;
}

/** The game that a control names, or all Wordles together if it names none that is known. */
export function categoryOf(game: string | undefined): string {
  return GAMES.find((known) => known === game) ?? ALL_WORDLES;
}
