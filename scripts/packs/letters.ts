import { readFileSync } from 'node:fs';

export const LANGUAGES = ['es', 'pt', 'fr', 'de', 'it', 'nl', 'pl', 'ru', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

export const WORD_LENGTH: number = 5;
/** A Dutch plural has an apostrophe besides its letters. */
const LONGEST_SPELLING: number = WORD_LENGTH + 1;

interface LettersFile {
  readonly folds: Readonly<Record<string, string>>;
  readonly alphabet: string;
}

export interface Letters {
  /** The folded form by which the game compares words. */
  key(word: string): string;
  /** Whether a word is in lower case and its key is five letters of the alphabet. */
  isPlayable(word: string): boolean;
}

export function packFile(language: Language, name: string): URL {
  return new URL(`../../data/${language}/${name}`, import.meta.url);
}

export function readLetters(language: Language): Letters {
  const { folds, alphabet } = JSON.parse(readFileSync(packFile(language, 'letters.json'), 'utf8')) as LettersFile;
  const playable: RegExp = new RegExp(`^[${alphabet}]{${WORD_LENGTH}}$`, 'u');
  const fold = (word: string): string => [...word].map((letter: string): string => folds[letter] ?? letter).join('');
  return {
    key: (word: string): string => fold(word.normalize('NFC').toLocaleLowerCase(language)),
    isPlayable: (word: string): boolean => word.length <= LONGEST_SPELLING && playable.test(fold(word)),
  };
}
