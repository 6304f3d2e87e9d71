import { capital, isAlpha, normalizeWord, split } from './letters.js';

/** A language's `letters.json`. */
export interface LetterRules {
  /** What a letter counts as: another, two others, or none. */
  folds: Record<string, string>;
  /** The letters that are left after folding, in order. */
  alphabet: string;
  keyboard: string[];
  /** Whether a word may hold other letters too. */
  open?: boolean;
  /** The letters that take two tiles, and are common enough for a new board to say so. */
  announced?: string;
}

/** A letter that takes two tiles, and what those hold. */
export type Expansion = [letter: string, tiles: string];

/** A language's letters. A word is shown in its spelling, and compared by its key, which has the letters folded. */
export class Alphabet {
  readonly language: string;
  readonly letters: readonly string[];
  readonly keyboard: readonly (readonly string[])[];
  readonly announced: readonly Expansion[];
  readonly #folds: Record<string, string>;
  readonly #foldable: RegExp | null;
  readonly #open: boolean;

  constructor(language: string, { folds, alphabet, keyboard, open = false, announced = '' }: LetterRules) {
    this.language = language;
    this.letters = split(alphabet);
    this.keyboard = keyboard.map((row) => split(row));
    this.#folds = folds;
    this.#foldable = Object.keys(folds).length > 0 ? new RegExp(Object.keys(folds).join('|'), 'gu') : null;
    this.#open = open;
    this.announced = this.expansionsIn(announced);
  }

  /** Whether any spelling differs from its key. */
  get folds(): boolean {
    return this.#foldable !== null;
  }

  spell(typed: string): string {
    return normalizeWord(typed, this.language);
  }

  key(spelling: string): string {
    if (!this.#foldable) return spelling;
    const folded = spelling.replace(this.#foldable, (letter) => this.#folds[letter] ?? letter);
    // A further accent may now join the folded letter.
    return folded === spelling ? spelling : this.key(folded.normalize('NFC'));
  }

  lengthOf(spelling: string): number {
    return split(this.key(spelling)).length;
  }

  /** A spelling with one letter a tile: accents stay, but a letter that counts as two is written as those. */
  tiles(spelling: string): string {
    if (this.key(spelling) === spelling) return spelling;
    return split(spelling)
      .map((letter) => (this.lengthOf(letter) === 1 ? letter : this.key(letter)))
      .join('');
  }

  expansionsIn(spelling: string): Expansion[] {
    return [...new Set(split(spelling))].flatMap((letter) =>
      this.lengthOf(letter) > 1 ? [[letter, this.key(letter)]] : [],
    );
  }

  admits(key: string): boolean {
    return this.#open ? isAlpha(key) : key !== '' && split(key).every((letter) => this.letters.includes(letter));
  }

  capital(letter: string): string {
    return capital(letter, this.language);
  }

  /** Its own letters in their order, and then any others. */
  sort(letters: readonly string[]): string[] {
    return [
      ...this.letters.filter((own) => letters.includes(own)),
      ...letters.filter((other) => !this.letters.includes(other)),
    ];
  }
}
