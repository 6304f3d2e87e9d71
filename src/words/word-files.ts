import { bundled } from '../bundled.js';

/** Where the lists are. Plain paths, so that a worker thread can load its own copy. */
export interface WordFiles {
  answers: string;
  /** Dictionary words. The answers always count too. */
  guesses: string;
}

export const BUNDLED_WORD_FILES: WordFiles = { answers: bundled('words.txt'), guesses: bundled('data/dictionary.txt') };
