import { MAX_ADVERSARIAL_GUESSES, MAX_GUESSES } from './rules.js';

export const MODES = ['daily', 'practice', 'adversarial'] as const;
export type Mode = (typeof MODES)[number];
export type GameKind = Mode | 'challenge' | 'solo';

/** A paused game is a daily that another game has set aside. */
export type OpenStatus = 'running' | 'paused';
export type Ending = 'won' | 'lost' | 'given-up' | 'expired' | 'replaced';

export const STYLES = ['brackets', 'tiles', 'contrast', 'image', 'spoken'] as const;
export type Style = (typeof STYLES)[number];

export function guessLimit(kind: GameKind): number {
  return kind === 'adversarial' ? MAX_ADVERSARIAL_GUESSES : MAX_GUESSES;
}
