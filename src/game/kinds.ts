import { MAX_ADVERSARIAL_GUESSES, MAX_GUESSES } from './rules.js';

export interface Traits {
  /** Who plays it and may see its letters: everyone in its channel, or its starter alone, for good or until its race ends. */
  audience: 'channel' | 'starter' | 'racer';
  /** Where its word comes from. A daily word belongs to a date, and its game runs out of time. */
  word: 'daily' | 'drawn' | 'dodging' | 'starter';
  guesses: number;
  /** The game under which its players' results are recorded, if they are. */
  recordedAs: 'solo' | 'channel' | null;
}

/** All that sets one kind of game apart. Other code asks for a trait, not for a kind's name. */
export const KINDS = {
  daily: { audience: 'channel', word: 'daily', guesses: MAX_GUESSES, recordedAs: 'channel' },
  practice: { audience: 'channel', word: 'drawn', guesses: MAX_GUESSES, recordedAs: null },
  adversarial: { audience: 'channel', word: 'dodging', guesses: MAX_ADVERSARIAL_GUESSES, recordedAs: null },
  challenge: { audience: 'channel', word: 'starter', guesses: MAX_GUESSES, recordedAs: null },
  solo: { audience: 'starter', word: 'daily', guesses: MAX_GUESSES, recordedAs: 'solo' },
  'private-practice': { audience: 'starter', word: 'drawn', guesses: MAX_GUESSES, recordedAs: null },
  race: { audience: 'racer', word: 'drawn', guesses: MAX_GUESSES, recordedAs: null },
} as const satisfies Record<string, Traits>;

export type GameKind = keyof typeof KINDS;

export const PRIVATE_KINDS = (Object.keys(KINDS) as GameKind[]).filter((kind) => isPrivate({ kind }));

/** The kinds that `start` offers. */
export const MODES = ['daily', 'practice', 'adversarial'] as const satisfies GameKind[];
export type Mode = (typeof MODES)[number];

export function traitsOf({ kind }: { kind: GameKind }): Traits {
  return KINDS[kind];
}

export function isPrivate(game: { kind: GameKind }): boolean {
  return traitsOf(game).audience !== 'channel';
}

export function isRaced(game: { kind: GameKind }): boolean {
  return traitsOf(game).audience === 'racer';
}

/** Whether it belongs to a race that is still on. */
export function isSealed(game: { kind: GameKind; shared: boolean }): boolean {
  return isRaced(game) && !game.shared;
}

export function isDaily(game: { kind: GameKind }): boolean {
  return traitsOf(game).word === 'daily';
}
