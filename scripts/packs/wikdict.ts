import { gunzipSync } from 'node:zlib';
import { readDownload } from './sources.js';

const DICTIONARIES = { de: 'deu-fra', nl: 'nld-spa', pl: 'pol-eng' } as const;
const HEADLINE: RegExp = /^(.+?) \/.*\/(?: <(\w+).*>)?$/;

export type WikDictLanguage = keyof typeof DICTIONARIES;

/** A language's headwords as they are printed, without proper nouns. */
export function readWikDict(language: WikDictLanguage, downloads: string): string[] {
  const file: Buffer = readDownload(downloads, `debian/usr/share/dictd/freedict-${DICTIONARIES[language]}.dict.dz`);
  const lines: string[] = gunzipSync(file).toString().split('\n');
  return lines.flatMap((line: string): string[] => {
    const [, headword, partOfSpeech] = HEADLINE.exec(line) ?? [];
    return headword === undefined || partOfSpeech === 'pn' ? [] : [headword];
  });
}
