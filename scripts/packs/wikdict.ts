import { gunzipSync } from 'node:zlib';
import type { Language } from './letters.js';
import { readDownload } from './sources.js';

/** The WikDict dictionaries that explain most of their headwords in the headword's own language. */
const DICTIONARIES: Partial<Record<Language, string>> = { de: 'deu-fra', nl: 'nld-spa', pl: 'pol-eng' };
const HEADLINE: RegExp = /^(.+?) \/.*\/(?: <(\w+).*>)?$/;
const SENSE_NUMBER: RegExp = /^\d+\. /;

export interface Entry {
  /** As printed, so a German noun has its capital. */
  readonly headword: string;
  readonly glosses: readonly string[];
}

/**
 * An entry is a headline and then senses, each a line of translations and lines of glosses. With several senses the
 * translations are numbered in order, and a Dutch gloss may carry a number of its own.
 */
function findGlosses(lines: readonly string[]): string[] {
  const isNumbered: boolean = lines[0]?.startsWith('1. ') ?? false;
  const glosses: string[] = [];
  let nextSense: number = 2;
  for (const line of lines.slice(1)) {
    if (isNumbered && line.startsWith(`${nextSense}. `)) nextSense += 1;
    else if (!/^\s*\d+\.$/.test(line)) glosses.push(line.replace(SENSE_NUMBER, ''));
  }
  return glosses;
}

/** A language's entries without proper nouns, or none if it has no such dictionary. */
export function readWikDict(language: Language, downloads: string): Entry[] {
  const pair: string | undefined = DICTIONARIES[language];
  if (pair === undefined) return [];
  const text: string = gunzipSync(
    readDownload(downloads, `debian/usr/share/dictd/freedict-${pair}.dict.dz`),
  ).toString();
  const blocks: string[][] = [];
  for (const line of text.split('\n')) {
    if (HEADLINE.test(line)) blocks.push([line]);
    else blocks.at(-1)?.push(line);
  }
  return blocks.flatMap(([headline = '', ...lines]: string[]): Entry[] => {
    const [, headword = '', partOfSpeech] = HEADLINE.exec(headline) ?? [];
    return partOfSpeech === 'pn' ? [] : [{ headword, glosses: findGlosses(lines) }];
  });
}
