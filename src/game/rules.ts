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

export const WIN_MESSAGE = 'Congrats! You guessed it!';
export const LOSS_MESSAGE = 'Sorry! Better luck next time!';

export function isPlayableLength(length: number): boolean {
  return Number.isInteger(length) && length >= MIN_LENGTH && length <= MAX_LENGTH;
}

export function revealWord(word: string): string {
  return `The word was ${word}.`;
}
