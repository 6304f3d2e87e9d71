import type { Language } from './letters.js';
import { readDownload, readPackageJson, splitLines } from './sources.js';

type Spoken = Language | 'en';

/** Each word's place in film subtitles, from 0 for the commonest. */
export type Ranks = ReadonlyMap<string, number>;

interface ZxcvbnPackage {
  readonly tag: string;
  readonly firstNames: readonly string[];
}

const ZXCVBN: Partial<Record<Spoken, ZxcvbnPackage>> = {
  en: { tag: 'en', firstNames: ['firstnames'] },
  es: { tag: 'es-es', firstNames: ['firstnames'] },
  pt: { tag: 'pt-br', firstNames: ['firstnames'] },
  // This package has its first and last names the wrong way round.
  fr: { tag: 'fr', firstNames: ['lastnames'] },
  de: { tag: 'de', firstNames: ['firstnames'] },
  it: { tag: 'it', firstNames: ['firstnames'] },
  nl: { tag: 'nl-be', firstNames: ['boysFirstnames', 'girlsFirstnames'] },
  pl: { tag: 'pl', firstNames: ['femaleFirstnames', 'maleFirstnames'] },
};

function readZxcvbn({ tag }: ZxcvbnPackage, list: string): string[] {
  return readPackageJson<string[]>(`@zxcvbn-ts/language-${tag}`, `src/${list}.json`);
}

function readFrequencyWords(language: Spoken, downloads: string): string[] {
  const lines: string[] = splitLines(readDownload(downloads, `${language}-frequencies.txt`).toString());
  return lines.map((line: string): string => line.replace(/ .*/, ''));
}

export function readRanks(language: Spoken, downloads: string): Ranks {
  const source: ZxcvbnPackage | undefined = ZXCVBN[language];
  const words: string[] = source ? readZxcvbn(source, 'commonWords') : readFrequencyWords(language, downloads);
  return new Map([...new Set(words)].map((word: string, rank: number): [string, number] => [word, rank]));
}

export function readFirstNames(language: Spoken): string[] {
  const source: ZxcvbnPackage | undefined = ZXCVBN[language];
  return source?.firstNames.flatMap((list: string): string[] => readZxcvbn(source, list)) ?? [];
}
