import type { Mark } from './feedback.js';
import { capital, normalizeWord, split } from './letters.js';

export type Notation = 'brackets' | 'symbols';

const NOTATIONS: Record<Notation, Record<Mark, (letter: string, locale?: string) => string> & { separator: string }> = {
  brackets: { correct: (letter) => letter, present: (letter) => `[${letter}]`, absent: () => '_', separator: ' ' },
  symbols: { correct: capital, present: () => '+', absent: () => '*', separator: '' },
};

/** Writes a guess's marks as `[h] e _ _ [t]` or `+E**+`. */
export function notate(guess: string, marks: readonly Mark[], notation: Notation, locale?: string): string {
  const letters = split(normalizeWord(guess));
  const signs = NOTATIONS[notation];
  return marks.map((mark, at) => signs[mark](letters[at] ?? '', locale)).join(signs.separator);
}
