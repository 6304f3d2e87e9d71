import type { Letters } from '../letters.js';

/** A language's playable words, in their real spelling. */
export interface Lexicon {
  /** Every form, inflections included. */
  readonly forms: readonly string[];
  /** The forms that a source lists as base forms. */
  readonly headwords: readonly string[];
}

export type LexiconReader = (letters: Letters, downloads: string) => Lexicon | Promise<Lexicon>;
