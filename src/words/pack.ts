import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Alphabet, type LetterRules } from '../game/alphabet.js';
import { split } from '../game/letters.js';
import { bundled } from '../support/bundled.js';
import { readLines } from '../support/text-file.js';
import { Censor } from './censor.js';
import { indexOf } from './sorted-words.js';

export const ENGLISH = 'en';

/** The languages that have a folder in data/. */
export const LANGUAGES = [
  ENGLISH,
  ...readdirSync(bundled('data')).filter(
    (name) => name !== ENGLISH && existsSync(bundled(`data/${name}/letters.json`)),
  ),
];

/** For a language without a pack. Hebrew and Greek write some letters differently at the end of a word. */
const ANY_LETTERS: LetterRules = {
  folds: { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ', ς: 'σ' },
  alphabet: '',
  keyboard: [],
  open: true,
};

const KEYS_A_ROW = 12;
/** A script with more letters than this gets no keyboard, and no list of untried ones. */
const MAX_KEYS = 4 * KEYS_A_ROW;

/** The alphabet of a language without a pack: the letters of its lists, sorted. */
export function ownAlphabet(language: string, lists: readonly (readonly string[])[]): Alphabet {
  const found = new Set<string>();
  for (const words of lists) for (const word of words) for (const letter of split(word)) found.add(letter);
  const letters = found.size > MAX_KEYS ? [] : [...found].sort(new Intl.Collator(language).compare);
  const rows = Math.ceil(letters.length / KEYS_A_ROW);
  const width = Math.ceil(letters.length / rows);
  const keyboard = Array.from({ length: rows }, (_, row) => letters.slice(row * width, (row + 1) * width).join(''));
  return new Alphabet(language, { ...ANY_LETTERS, alphabet: letters.join(''), keyboard });
}

interface Definition {
  /** The word as it is printed. */
  headword: string;
  gloss: string;
}

/** What the project ships for one language, which may be nothing. Each part is read when it is first needed. */
export class Pack {
  readonly language: string;
  readonly alphabet: Alphabet;
  #censor: Censor | undefined;
  #familiar: Set<string> | undefined;
  #definitions: string[] | undefined;

  constructor(language: string) {
    this.language = language;
    this.alphabet = new Alphabet(language, (this.readJson('letters.json') as LetterRules | null) ?? ANY_LETTERS);
  }

  /** Null if the pack has no such file. */
  pathOf(name: string): string | null {
    const isEnglishAnswers = this.language === ENGLISH && name === 'answers.txt';
    const path = bundled(isEnglishAnswers ? 'words.txt' : `data/${this.language}/${name}`);
    return LANGUAGES.includes(this.language) && existsSync(path) ? path : null;
  }

  readJson(name: string): unknown {
    const path = this.pathOf(name);
    return path && JSON.parse(readFileSync(path, 'utf8'));
  }

  get censor(): Censor {
    return (this.#censor ??= new Censor(this.alphabet, this.#readSlurs(), this.#entriesOf('blocked.txt')));
  }

  /** Whether an ordinary speaker knows the word that has this key. */
  isFamiliar(word: string): boolean {
    this.#familiar ??= new Set(this.#entriesOf('familiar.txt').map((entry) => this.alphabet.key(entry)));
    return this.#familiar.has(word);
  }

  /** A short definition of a bundled answer. The lines are in the answers' order, so none is parsed until it is wanted. */
  define(spelling: string): Definition | undefined {
    const lines = (this.#definitions ??= this.#linesOf('definitions.tsv').filter((line) => line !== ''));
    const answerAt = (index: number): string => this.alphabet.spell(lines[index]?.split('\t', 1)[0] ?? '');
    const [headword, gloss] = lines[indexOf({ length: lines.length, at: answerAt }, spelling)]?.split('\t') ?? [];
    return headword === undefined || gloss === undefined ? undefined : { headword, gloss };
  }

  /** An answer as a sentence has it, which gives a German noun its capital. */
  print(spelling: string): string {
    return this.define(spelling)?.headword ?? spelling;
  }

  /** English slurs are known everywhere, so a pack includes them, except those that are innocent in its language. */
  #readSlurs(): string[] {
    const own = this.#entriesOf('slurs.txt');
    if (this.language === ENGLISH || own.length === 0) return own;
    const innocent = this.#entriesOf('innocent.txt');
    const english = packOf(ENGLISH).#readSlurs();
    return [...own, ...english.filter((slur) => !innocent.includes(slur))];
  }

  #linesOf(name: string): string[] {
    const path = this.pathOf(name);
    return path ? readLines(path, 'the bundled list') : [];
  }

  #entriesOf(name: string): string[] {
    return this.#linesOf(name).flatMap((line) => line.replace(/#.*/, '').trim() || []);
  }
}

const packs = new Map<string, Pack>();

export function packOf(language: string): Pack {
  let pack = packs.get(language);
  if (!pack) packs.set(language, (pack = new Pack(language)));
  return pack;
}

/** The language that a BCP 47 tag stands for, or null if it is no tag. A regional one, such as `pt-BR`, gets its pack. */
export function parseLanguage(tag: string): string | null {
  try {
    const { language, baseName } = new Intl.Locale(tag.replaceAll('_', '-'));
    // The standard reserves longer codes, so "spanish" is well formed, and still a mistake.
    return /^[a-z]{2,3}$/.test(language) ? (LANGUAGES.includes(language) ? language : baseName) : null;
  } catch {
    return null;
  }
}

/** The paths of a language's lists, or null for one that it lacks. A worker thread loads its own copy from them. */
export interface WordFiles {
  language: string;
  answers: string | null;
  /** Dictionary words. The answers always count too. */
  guesses: string | null;
}

export function bundledFiles(language: string): WordFiles {
  const pack = packOf(language);
  return { language, answers: pack.pathOf('answers.txt'), guesses: pack.pathOf('dictionary.txt') };
}

/** A host's lists replace only those of their own language. */
export function filesFor(language: string, hosts: WordFiles): WordFiles {
  return language === hosts.language ? hosts : bundledFiles(language);
}
