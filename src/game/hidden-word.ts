import { markLetters, notate } from './feedback.js';
import { lettersOf } from './letters.js';

/** A word of any length that answers guesses with hints such as `H*++*`. */
export class HiddenWord {
  readonly #letters: readonly string[];

  constructor(word: string) {
    this.#letters = lettersOf(word);
  }

  /** A shorter guess gets a hint of its own length; a longer one throws a RangeError. */
  getHint(guess: string): string {
    const letters = lettersOf(guess);
    if (letters.length > this.#letters.length) {
      throw new RangeError(`The guess has ${letters.length} letters, but the word has only ${this.#letters.length}.`);
    }
    return notate(guess, markLetters(letters, this.#letters, 'simple'), 'symbols');
  }
}
