import { readCuratedWords, readSlurPattern } from './curated.js';
import { inflectAll } from './inflections.js';
import { readProfanity } from './sources.js';

export function selectBlocked(dictionary: ReadonlySet<string>): Set<string> {
  const innocent: Set<string> = readCuratedWords('innocent.txt');
  const listed: Set<string> = new Set(
    [...readProfanity(), ...readCuratedWords('offensive.txt')].filter((word: string): boolean => !innocent.has(word)),
  );
  const inflected: Set<string> = inflectAll(listed, ['s', 'ed', 'ing', 'er', 'est']);
  const slur: RegExp = readSlurPattern();
  return new Set(
    [...dictionary].filter(
      (word: string): boolean => slur.test(word) || listed.has(word) || (inflected.has(word) && !innocent.has(word)),
    ),
  );
}
