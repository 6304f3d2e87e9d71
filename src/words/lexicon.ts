import type { Alphabet } from '../game/alphabet.js';
import type { Words } from '../game/play.js';
import { DEFAULT_LENGTH } from '../game/rules.js';
import { Failure } from '../support/failure.js';
import type { Censor } from './censor.js';
import { LANGUAGES, ownAlphabet, packOf } from './pack.js';
import { groupByLength, holds } from './sorted-words.js';
import { bundledFiles, type WordFiles } from './word-files.js';
import { NO_WORDS, readBundledList, readWordList, type WordList } from './word-list.js';

type List = Pick<WordList, 'words' | 'spellings'>;

/** The words of one language that games draw from and are checked against. */
export class Lexicon implements Words {
  readonly language: string;
  readonly alphabet: Alphabet;
  readonly #answersByLength: Map<number, string[]>;
  readonly #answerSpellings: Map<string, string>;
  readonly #readGuesses: () => List;
  #dictionary: List | undefined;

  /** `readGuesses` runs when a game first needs the dictionary, which in English most never do. */
  constructor(language: string, answers: List, readGuesses: () => List) {
    this.language = language;
    this.alphabet = LANGUAGES.includes(language)
      ? packOf(language).alphabet
      : ownAlphabet(language, [answers.words, readGuesses().words]);
    this.#answersByLength = groupByLength(answers.words);
    this.#answerSpellings = answers.spellings;
    this.#readGuesses = readGuesses;
  }

  get censor(): Censor {
    return packOf(this.language).censor;
  }

  get isEmpty(): boolean {
    return this.#answersByLength.size === 0;
  }

  get lengths(): number[] {
    return [...this.#answersByLength.keys()].sort((a, b) => a - b);
  }

  /** Five, or the commonest length in a list that has no five-letter word. */
  get defaultLength(): number {
    if (this.#answersByLength.has(DEFAULT_LENGTH)) return DEFAULT_LENGTH;
    return this.lengths.reduce((a, b) => (this.answers(b).length > this.answers(a).length ? b : a), DEFAULT_LENGTH);
  }

  answers(length: number): readonly string[] {
    return this.#answersByLength.get(length) ?? [];
  }

  has(word: string): boolean {
    return holds(this.#guesses.words, word) || this.#isAnswer(word);
  }

  spellingOf(word: string): string | undefined {
    if (!this.alphabet.folds) return undefined;
    if (this.#isAnswer(word)) return this.#answerSpellings.get(word) ?? word;
    return holds(this.#guesses.words, word) ? (this.#guesses.spellings.get(word) ?? word) : undefined;
  }

  objectionTo(text: string): 'slur' | null {
    return this.censor.containsSlur(text) ? 'slur' : null;
  }

  get #guesses(): List {
    return (this.#dictionary ??= this.#readGuesses());
  }

  #isAnswer(word: string): boolean {
    return [...this.#answersByLength.values()].some((answers) => holds(answers, word));
  }
}

export function loadLexicon(files: WordFiles, warn: (message: string) => void): Lexicon {
  const { language } = files;
  const pack = packOf(language);
  const bundled = bundledFiles(language);
  const read = (path: string | null): WordList => {
    const list = path === null ? NO_WORDS : readWordList(path, pack.alphabet);
    for (const warning of list.warnings) warn(warning);
    return list;
  };

  const { words: listed, spellings } = read(files.answers);
  const words = files.answers === bundled.answers ? listed : listed.filter((word) => !pack.censor.containsSlur(word));
  if (files.answers !== null && words.length < listed.length) {
    if (words.length === 0) throw new Failure(`The word list ${files.answers} holds only slurs.`);
    warn(`${files.answers}: slurs left out: ${listed.length - words.length}.`);
  }

  // An operator's dictionary is read at once, so that its faults show at start and not in the middle of a game.
  const guesses = files.guesses === bundled.guesses ? undefined : read(files.guesses);
  return new Lexicon(
    language,
    { words, spellings },
    () => guesses ?? (bundled.guesses === null ? NO_WORDS : readBundledList(bundled.guesses, pack.alphabet)),
  );
}

/** Every language's words: the host's own lists, and each pack from its first use on. */
export class Lexicons {
  readonly hostLanguage: string;
  readonly #loaded: Map<string, Lexicon>;

  constructor(hosts: Lexicon) {
    this.hostLanguage = hosts.language;
    this.#loaded = new Map([[hosts.language, hosts]]);
  }

  of(language: string): Lexicon {
    let lexicon = this.#loaded.get(language);
    if (!lexicon) this.#loaded.set(language, (lexicon = loadLexicon(bundledFiles(language), () => undefined)));
    return lexicon;
  }
}
