import { MAX_ADVERSARIAL_GUESSES, MAX_GUESSES } from './rules.js';

/** The dailies that a member plays alone, with how many boards each has. Each is a game of its own in the results. */
export const SOLO_BOARDS = { solo: 1, double: 2, quadruple: 4 } as const;
export type SoloKind = keyof typeof SOLO_BOARDS;
export const SOLO_KINDS = Object.keys(SOLO_BOARDS) as SoloKind[];

export function isSoloKind(name: string): name is SoloKind {
  return Object.hasOwn(SOLO_BOARDS, name);
}

export interface Traits {
  /** Who plays it and may see its letters: everyone in its channel, or its starter alone, for good or until its race ends. */
  audience: 'channel' | 'starter' | 'racer';
  /** Where its word comes from: a date's deck, a past date's, a random draw, the adversary, or whoever starts it. */
  source: 'deck' | 'archive' | 'draw' | 'adversary' | 'starter';
  /** When it runs out of time. A game that lasts its day is set aside for another, where any other would end. */
  expiry: 'day' | 'race' | 'never';
  /** On one board. */
  guesses: number;
  /** How it is scored: the game under which its players' results are recorded, if they are. */
  recordedAs: SoloKind | 'channel' | null;
  /** Whether its guesses earn the points of `points.ts`. */
  earnsPoints?: true;
}

/** All that sets one kind of game apart. Other code asks for a trait, not for a kind's name. */
export const KINDS = {
  daily: {
    audience: 'channel',
    source: 'deck',
    expiry: 'day',
    guesses: MAX_GUESSES,
    recordedAs: 'channel',
    earnsPoints: true,
  },
  round: {
    audience: 'channel',
    source: 'draw',
    expiry: 'never',
    guesses: MAX_GUESSES,
    recordedAs: null,
    earnsPoints: true,
  },
  practice: { audience: 'channel', source: 'draw', expiry: 'never', guesses: MAX_GUESSES, recordedAs: null },
  adversarial: {
    audience: 'channel',
    source: 'adversary',
    expiry: 'never',
    guesses: MAX_ADVERSARIAL_GUESSES,
    recordedAs: null,
  },
  challenge: { audience: 'channel', source: 'starter', expiry: 'never', guesses: MAX_GUESSES, recordedAs: null },
  solo: { audience: 'starter', source: 'deck', expiry: 'day', guesses: MAX_GUESSES, recordedAs: 'solo' },
  double: { audience: 'starter', source: 'deck', expiry: 'day', guesses: MAX_GUESSES, recordedAs: 'double' },
  quadruple: { audience: 'starter', source: 'deck', expiry: 'day', guesses: MAX_GUESSES, recordedAs: 'quadruple' },
  archive: { audience: 'starter', source: 'archive', expiry: 'never', guesses: MAX_GUESSES, recordedAs: null },
  'private-practice': { audience: 'starter', source: 'draw', expiry: 'never', guesses: MAX_GUESSES, recordedAs: null },
  race: { audience: 'racer', source: 'draw', expiry: 'race', guesses: MAX_GUESSES, recordedAs: null },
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

export function isArchived(game: { kind: GameKind }): boolean {
  return traitsOf(game).source === 'archive';
}

/** Whether its results count towards streaks and ranks. */
export function isScored(game: { kind: GameKind }): boolean {
  return traitsOf(game).recordedAs !== null;
}
