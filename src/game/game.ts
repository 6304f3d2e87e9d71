import type { Day } from './calendar.js';
import { isDaily, traitsOf, type GameKind } from './kinds.js';
import type { RulesName } from './rules.js';

/** A paused game is a daily that another game has set aside. */
export type OpenStatus = 'running' | 'paused';
export type Ending = 'won' | 'lost' | 'given-up' | 'expired' | 'replaced' | 'cancelled';

export interface Guess {
  word: string;
  /** Null once the member has deleted their data. */
  memberId: string | null;
  guessedAt: number;
}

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
  /** This and the guesses are in their real spelling. */
  word: string;
  clue: string | null;
  /** Null once the member has deleted their data. */
  starterId: string | null;
  status: OpenStatus | Ending;
  /** Set for dailies, solo ones too. */
  day: Day | null;
  expiresAt: number | null;
  /** When the game started, or last resumed. */
  openedAt: number;
  endedAt: number | null;
  /** Whether its grid has been posted, or for a racer's game, whether the race is over. */
  shared: boolean;
  guesses: readonly Guess[];
}

/** Where a member plays a kind of private game, in place of a channel. Each holds one running game, or one for each race or solo word. */
export function privatePlace(memberId: string, kind: GameKind): string {
  return isDaily({ kind }) ? `@${memberId}` : `@${memberId}/${kind}`;
}

type Essential = 'id' | 'serverId' | 'place' | 'kind' | 'language' | 'word' | 'starterId' | 'openedAt';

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
  return traitsOf(game).word === 'starter' && memberId !== null && memberId === game.starterId;
}

/** The members who have guessed, less any who have since deleted their data. */
export function guessersOf(game: Game): string[] {
  return [...new Set(game.guesses.flatMap(({ memberId }) => memberId ?? []))];
}
