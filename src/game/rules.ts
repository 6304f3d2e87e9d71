import type { Notation, Rule } from './feedback.js';

export const RULES_NAMES = ['standard', 'hard', 'simple', 'hidden-word'] as const;
export type RulesName = (typeof RULES_NAMES)[number];

export interface Rules {
  rule: Rule;
  notation: Notation;
  hard: boolean;
}

export const RULES: Record<RulesName, Rules> = {
  standard: { rule: 'standard', notation: 'brackets', hard: false },
  hard: { rule: 'standard', notation: 'brackets', hard: true },
  simple: { rule: 'simple', notation: 'brackets', hard: false },
  'hidden-word': { rule: 'simple', notation: 'symbols', hard: false },
};

export const MIN_LENGTH = 4;
export const DEFAULT_LENGTH = 5;
export const MAX_LENGTH = 8;
export const MAX_GUESSES = 6;
export const MAX_ADVERSARIAL_GUESSES = 12;
/** How many words a game may hide at once. */
export const BOARD_COUNTS = [1, 2, 4] as const;

export const WIN_MESSAGE = 'Congrats! You guessed it!';
export const LOSS_MESSAGE = 'Sorry! Better luck next time!';

export function isPlayableLength(length: number): boolean {
  return Number.isInteger(length) && length >= MIN_LENGTH && length <= MAX_LENGTH;
}

/** Each further board brings one more guess, so two allow 7 and four 9. */
export function guessesFor(boards: number, forOne = MAX_GUESSES): number {
  return forOne + boards - 1;
}

/** The sums that the guesses which find some words can have. One guess cannot find two words. */
export function sumsOfTurns(words: number, guesses: number): { min: number; max: number } {
  const min = (words * (words + 1)) / 2;
  return { min, max: min + words * (guesses - words) };
}

export function revealWord(word: string): string {
  return `The word was ${word}.`;
}
