import type { Alphabet } from '../game/alphabet.js';
import type { Words } from '../game/play.js';
import { DEFAULT_LENGTH } from '../game/rules.js';
import { Failure } from '../support/failure.js';
import type { Censor } from './censor.js';
import { bundledFiles, ENGLISH, LANGUAGES, ownAlphabet, packOf, type WordFiles } from './pack.js';
import { groupByLength, holds } from './sorted-words.js';
import { readBundledList, readWordList, type WordList } from './word-list.js';

/** The words of one language that games draw from and are checked against. */
export class Lexicon implements Words {
  readonly language: string;
  readonly alphabet: Alphabet;
  readonly #answersByLength: Map<number, string[]>;
  readonly #answerSpellings: WordList['spellings'];
  readonly #readGuesses: () => WordList;
  #dictionary: WordList | undefined;

  /** `readGuesses` runs when a game first needs the dictionary, which in English most never do. */
  constructor(language: string, answers: WordList, readGuesses: () => WordList) {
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

  spellingOf(typed: string): string | undefined {
    if (!this.alphabet.folds) return undefined;
    const word = this.alphabet.key(typed);
    const inDictionary = holds(this.#guesses.words, word) ? (this.#guesses.spellings.get(word) ?? [word]) : [];
    const known = [...(this.#isAnswer(word) ? [this.answerOf(word)] : []), ...inDictionary];
    return known.includes(typed) ? typed : known[0];
  }

  answerOf(word: string): string {
    return this.#answerSpellings.get(word)?.[0] ?? word;
  }

  objectionTo(text: string): 'slur' | null {
    return this.censor.containsSlur(text) ? 'slur' : null;
  }

  get #guesses(): WordList {
    return (this.#dictionary ??= this.#readGuesses());
  }

  #isAnswer(word: string): boolean {
    return [...this.#answersByLength.values()].some((answers) => holds(answers, word));
  }
}

export function loadLexicon(files: WordFiles, warn?: (message: string) => void): Lexicon {
  const { language } = files;
  const pack = packOf(language);
  const bundled = bundledFiles(language);

  const { words: listed, spellings } = readWordList(files.answers, pack.alphabet, warn);
  const words = files.answers === bundled.answers ? listed : listed.filter((word) => !pack.censor.containsSlur(word));
  if (files.answers !== null && words.length < listed.length) {
    if (words.length === 0) throw new Failure(`The word list ${files.answers} holds only slurs.`);
    warn?.(`${files.answers}: slurs left out: ${listed.length - words.length}.`);
  }

  // An operator's dictionary is read at once, so that its faults show at start and not in the middle of a game.
  const guesses = files.guesses === bundled.guesses ? undefined : readWordList(files.guesses, pack.alphabet, warn);
  return new Lexicon(language, { words, spellings }, () => guesses ?? readBundledList(bundled.guesses, pack.alphabet));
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
    if (!lexicon) this.#loaded.set(language, (lexicon = loadLexicon(bundledFiles(language))));
    return lexicon;
  }
}

/** A shorter list's language is not judged, since it is more likely to be a themed list than a foreign one. */
const FEWEST_TO_JUDGE = 20;
const SAMPLE = 200;

export function requireAnswers({ language, answers }: WordFiles, alternative = ''): void {
  if (answers !== null) return;
  throw new Failure(
    `There are no bundled words in the language ${language}, only in ${LANGUAGES.join(', ')}. ` +
      `Set WORDS_LANGUAGE=${language} and WORDS_FILE to a list of your own${alternative}.`,
  );
}

/** Whether a list would be played with the English dictionary and coach, though most of it is not English. */
function isMistakenForEnglish(files: WordFiles, lexicon: Lexicon): boolean {
  const english = bundledFiles(ENGLISH);
  const answers = lexicon.answers(lexicon.defaultLength);
  if (files.guesses !== english.guesses || files.answers === english.answers || answers.length < FEWEST_TO_JUDGE)
    return false;
  const dictionary = loadLexicon(english);
  const sample = answers.filter((_, at) => at % Math.ceil(answers.length / SAMPLE) === 0);
  return sample.filter((word) => dictionary.has(word)).length < sample.length / 2;
}

/** Loads the host's lists, with the checks that only matter when games are to be dealt from them. */
export function loadHostsLexicon(files: WordFiles, warn: (message: string) => void): Lexicon {
  requireAnswers(files);
  const lexicon = loadLexicon(files, warn);
  if (isMistakenForEnglish(files, lexicon))
    warn(
      'Most words of WORDS_FILE are not English, but its dictionary and coach are. Set WORDS_LANGUAGE, such as to es.',
    );
  return lexicon;
}
