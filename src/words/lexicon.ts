import { Failure } from '../failure.js';
import type { Words } from '../game/play.js';
import { DEFAULT_LENGTH } from '../game/rules.js';
import { groupByLength } from './group-by-length.js';
import { containsSlur } from './offensive.js';
import { holds } from './sorted-words.js';
import { BUNDLED_WORD_FILES, type WordFiles } from './word-files.js';
import { readWordList } from './word-list.js';

/** The words that games draw from and are checked against. */
export class Lexicon implements Words {
  readonly #answersByLength: Map<number, string[]>;
  readonly #readGuesses: () => readonly string[];
  #dictionary: Set<string> | undefined;

  /** `answers` must be sorted. `readGuesses` runs when a game first needs the dictionary, which most never do. */
  constructor(answers: readonly string[], readGuesses: () => readonly string[]) {
    this.#answersByLength = groupByLength(answers);
    this.#readGuesses = readGuesses;
  }

  get lengths(): number[] {
    return [...this.#answersByLength.keys()].sort((a, b) => a - b);
  }

  /** Five, or the commonest length in a list that has no five-letter word. */
  get defaultLength(): number {
    if (this.#answersByLength.has(DEFAULT_LENGTH)) return DEFAULT_LENGTH;
    return this.lengths.reduce((a, b) => (this.answers(b).length > this.answers(a).length ? b : a));
  }

  answers(length: number): readonly string[] {
    return this.#answersByLength.get(length) ?? [];
  }

  /** Whether a word is in the dictionary. */
  has(word: string): boolean {
    this.#dictionary ??= new Set(this.#readGuesses());
    return this.#dictionary.has(word) || [...this.#answersByLength.values()].some((answers) => holds(answers, word));
  }

  objectionTo(word: string): 'slur' | null {
    return containsSlur(word) ? 'slur' : null;
  }
}

export function loadLexicon(files: WordFiles, warn: (message: string) => void): Lexicon {
  const read = (path: string): string[] => {
    const { words, warnings } = readWordList(path);
    for (const warning of warnings) warn(warning);
    return words;
  };

  const listed = read(files.answers);
  const answers = files.answers === BUNDLED_WORD_FILES.answers ? listed : listed.filter((word) => !containsSlur(word));
  if (answers.length === 0) throw new Failure(`The word list ${files.answers} holds only slurs.`);
  if (answers.length < listed.length) warn(`${files.answers}: slurs left out: ${listed.length - answers.length}.`);

  // An operator's dictionary is read at once, so that its faults show at start and not in the middle of a game.
  const guesses = files.guesses === BUNDLED_WORD_FILES.guesses ? undefined : read(files.guesses);
  return new Lexicon(answers, () => guesses ?? read(files.guesses));
}
