import type { Day } from './calendar.js';
import { traitsOf, type GameKind } from './kinds.js';
import { guessesFor, type RulesName } from './rules.js';

/** A paused game is a daily that another game has set aside. */
export type OpenStatus = 'running' | 'paused';
export type Ending = 'won' | 'lost' | 'given-up' | 'expired' | 'replaced' | 'cancelled';

export interface Guess {
  word: string;
  /** Null once the member has deleted their data. */
  memberId: string | null;
  guessedAt: number;
}

export type Hidden = readonly [string, ...string[]];

/** A game with its secret. To show it to anyone, take `viewOf` it. */
export interface Game {
  id: string;
  serverId: string;
  /** A channel's ID, or a member's `privatePlace`. */
  place: string;
  kind: GameKind;
  rules: RulesName;
  /** The tag of its word's language. */
  language: string;
  /** Whether guesses must be real words. */
  dictionary: boolean;
  /** One for each board. They differ, and like the guesses they are in their real spelling. */
  words: Hidden;
  clue: string | null;
  /** Null if a schedule started it, or once the member has deleted their data. */
  starterId: string | null;
  status: OpenStatus | Ending;
  /** The date of its word, if that came from a deck or the archive. */
  day: Day | null;
  expiresAt: number | null;
  /** When the game started, or when its player last came back to it from another. */
  openedAt: number;
  endedAt: number | null;
  /** Whether its player has posted its grid. */
  shared: boolean;
  /** Whether it belongs to a race that is still on, and so keeps its word even after it has ended. */
  sealed: boolean;
  guesses: readonly Guess[];
}

/** Where a member plays a kind of private game, in place of a channel. These are stored, so they never change. */
export function privatePlace(memberId: string, kind: GameKind): string {
  return kind === 'solo' ? `@${memberId}` : `@${memberId}/${kind}`;
}

type Essential = 'id' | 'serverId' | 'place' | 'kind' | 'language' | 'words' | 'starterId' | 'openedAt';

export function newGame(chosen: Pick<Game, Essential> & Partial<Game>): Game {
  return {
    rules: 'standard',
    dictionary: false,
    clue: null,
    status: 'running',
    day: null,
    expiresAt: null,
    endedAt: null,
    shared: false,
    sealed: false,
    guesses: [],
    ...chosen,
  };
}

export function end(game: Game, status: Ending, at: number): Game {
  return { ...game, status, endedAt: at };
}

/** The game as it stands at `now`: the same one, unless it has run out of time. */
export function asOf(game: Game, now: number): Game {
  const { endedAt, expiresAt } = game;
  return endedAt === null && expiresAt !== null && expiresAt <= now ? end(game, 'expired', expiresAt) : game;
}

/** Whether the member chose the word, and so knows it. */
export function isAuthor(game: Game, memberId: string | null): boolean {
  return traitsOf(game).source === 'starter' && memberId !== null && memberId === game.starterId;
}

/** The members who have guessed, less any who have since deleted their data. */
export function guessersOf(game: Game): string[] {
  return [...new Set(game.guesses.flatMap(({ memberId }) => memberId ?? []))];
}

export function guessLimit(game: Pick<Game, 'kind' | 'words'>): number {
  return guessesFor(game.words.length, traitsOf(game).guesses);
}

/** The turn, counted from 1, on which a word was found. A guess that finds a word is stored in that word's spelling. */
export function turnOf({ guesses }: Pick<Game, 'guesses'>, word: string): number | null {
  return guesses.findIndex((guess) => guess.word === word) + 1 || null;
}

/** The sum of the turns that found each word, which on one board is the number of guesses. Null unless it is won. */
export function scoreOf(game: Game): number | null {
  return game.status === 'won' ? game.words.reduce((sum, word) => sum + (turnOf(game, word) ?? 0), 0) : null;
}
