import type { Day } from '../game/calendar.js';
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
  /** Set from the first guess until the game is finished. If it never is, the result is a loss from this instant. */
  openUntil: number | null;
  /** How many members did worse on the same puzzle. Kept only where that earns points. */
  beaten: number;
  /** The percentage of the puzzle's other players who did worse, a tie counting half. Null if there were none. */
  edge: number | null;
  /** An admin has voided it. It keeps its score, but is not won and counts for nothing. */
  struck: boolean;
}

/** A board is what a streak or a leaderboard is of: one game, or this one, which joins all the Wordles. */
export const MAIN_BOARD = 'wordle';
/** The games that have a board of their own. */
export const GAMES = ['solo', ...DAILIES.keys()];
const WORDLES = ['solo', 'nyt', 'channel'];

export function isWordle(game: string): boolean {
  return WORDLES.includes(game);
}

export function boardsOf(game: string): string[] {
  if (game === 'channel') return [MAIN_BOARD];
  return isWordle(game) ? [MAIN_BOARD, game] : [game];
}

export function waitingKey(name: string): string {
  return `?${name}`;
}

/** The name that a `waitingKey` stands for, or null for a member's ID. */
export function waitingName(key: string): string | null {
  return key.startsWith('?') ? key.slice(1) : null;
}

/** Whether a result is there to be counted: its game is over, and it has not been struck. */
export function isDecided({ openUntil, struck }: Result, now: number): boolean {
  return !struck && (openUntil === null || openUntil <= now);
}

export function withStrike(result: Result, struck: boolean): Result {
  return { ...result, struck, won: !struck && result.score !== null };
}

export function wonDaysOf(results: readonly Result[], board = MAIN_BOARD): Day[] {
  return [...new Set(results.filter(({ won, game }) => won && boardsOf(game).includes(board)).map(({ day }) => day))];
}

/** Orders results of one game: the lower, the better. */
export function demerit({ game, score }: Pick<Result, 'game' | 'score'>): number {
  if (score === null) return Number.MAX_SAFE_INTEGER;
  return DAILIES.get(game)?.higherIsBetter ? -score : score;
}
