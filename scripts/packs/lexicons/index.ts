import type { Language, Letters } from '../letters.js';
import { readPackageJson } from '../sources.js';
import { readWikDict, type WikDictLanguage } from '../wikdict.js';
import { readGerman } from './german.js';
import { readHunspell } from './hunspell.js';
import { readItalian } from './italian.js';
import type { Lexicon, LexiconReader } from './lexicon.js';
import { readRussian } from './russian.js';
import { readTurkish } from './turkish.js';

/** The word list may lack accents, so it adds only the keys that the Hunspell dictionary does not spell. */
function withWordList(language: Language, list: string): LexiconReader {
  return async (letters: Letters): Promise<Lexicon> => {
    const { forms, headwords }: Lexicon = await readHunspell(`dictionary-${language}`, letters);
    const keys: Set<string> = new Set(forms.map(letters.key));
    const added: string[] = readPackageJson<string[]>(list, 'index.json').filter(
      (word: string): boolean => letters.isPlayable(word) && !keys.has(letters.key(word)),
    );
    return { forms: [...forms, ...added], headwords };
  };
}

/** For a Hunspell dictionary that gives many inflections entries of their own. */
function withWikDictHeadwords(language: WikDictLanguage): LexiconReader {
  return async (letters: Letters, downloads: string): Promise<Lexicon> => {
    const { forms }: Lexicon = await readHunspell(`dictionary-${language}`, letters);
    const entries: Set<string> = new Set(readWikDict(language, downloads));
    return { forms, headwords: forms.filter((word: string): boolean => entries.has(word)) };
  };
}

export const LEXICONS: Readonly<Record<Language, LexiconReader>> = {
  es: withWordList('es', 'an-array-of-spanish-words'),
  pt: (letters: Letters): Promise<Lexicon> => readHunspell('dictionary-pt', letters),
  fr: withWordList('fr', 'an-array-of-french-words'),
  de: readGerman,
  it: readItalian,
  nl: withWikDictHeadwords('nl'),
  pl: withWikDictHeadwords('pl'),
  ru: readRussian,
  tr: readTurkish,
};
