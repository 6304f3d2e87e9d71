import { WORD_LENGTH, type Letters } from '../letters.js';
import { readDownload, splitLines } from '../sources.js';
import { readHunspell } from './hunspell.js';
import type { Lexicon } from './lexicon.js';

export async function readTurkish(letters: Letters, downloads: string): Promise<Lexicon> {
  const headwords: string[] = splitLines(readDownload(downloads, 'tr-roots.dict').toString())
    .map((line: string): string => line.replace(/ *\[.*/, ''))
    .filter(letters.isPlayable);
  // This dictionary's suffixes only ever add letters.
  const { forms }: Lexicon = await readHunspell('dictionary-tr', letters, WORD_LENGTH);
  return { forms: [...forms, ...headwords], headwords };
}
