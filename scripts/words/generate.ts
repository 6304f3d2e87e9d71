import { mkdirSync, writeFileSync } from 'node:fs';
import { selectCandidates } from './candidates.js';
import { readCuratedDefinitions, readCuratedWords, readSlurPattern, readSupplement } from './curated.js';
import { defineFromWordNet } from './definitions.js';
import { selectFamiliar } from './familiar.js';
import { inflectAll } from './inflections.js';
import { readLicenses } from './licenses.js';
import { readGameWords, readProfanity, readScowl } from './sources.js';
import { readWordNet, type WordNet } from './wordnet.js';

const ROOT: URL = new URL('../../', import.meta.url);
const DICTIONARY_LEVEL: number = 60;

function isPlayable(word: string): boolean {
  return /^[a-z]{4,8}$/.test(word);
}

function writeSorted(path: string, entries: Iterable<string>): void {
  // The default sort compares code units, so the order is the same in every locale.
  const lines: string[] = [...entries].sort();
  writeFileSync(new URL(path, ROOT), `${lines.join('\n')}\n`);
  process.stdout.write(`${path}: ${lines.length} lines\n`);
}

const withInflections = (words: ReadonlySet<string>): Set<string> =>
  new Set([...words, ...inflectAll(words, ['s', 'ed', 'ing', 'er', 'est'])]);

/** The words that the bot never volunteers. */
function selectUnfit(dictionary: ReadonlySet<string>): Set<string> {
  const innocent: Set<string> = readCuratedWords('innocent.txt');
  const listed: Set<string> = withInflections(
    new Set([
      ...[...readProfanity(), ...readCuratedWords('offensive.txt')].filter(
        (word: string): boolean => !innocent.has(word),
      ),
      ...readCuratedWords('impolite.txt'),
    ]),
  );
  const slur: RegExp = readSlurPattern();
  return new Set(
    [...dictionary].filter((word: string): boolean => slur.test(word) || (listed.has(word) && !innocent.has(word))),
  );
}

/** Those of them that the filter refuses. */
function selectBlocked(unfit: ReadonlySet<string>): string[] {
  const impolite: Set<string> = withInflections(readCuratedWords('impolite.txt'));
  const slur: RegExp = readSlurPattern();
  return [...unfit].filter((word: string): boolean => slur.test(word) || !impolite.has(word));
}

function defineAnswers(words: readonly string[], wordNet: WordNet): Map<string, string> {
  const curated: Map<string, string> = readCuratedDefinitions();
  const definitions: Map<string, string> = new Map();
  for (const word of words) {
    const definition: string | undefined = curated.get(word) ?? defineFromWordNet(word, wordNet);
    if (definition !== undefined) definitions.set(word, definition);
  }
  return definitions;
}

function generate(): void {
  const wordNet: WordNet = readWordNet();
  const candidates: string[] = selectCandidates(wordNet).filter(isPlayable);
  const dictionary: Set<string> = new Set(
    [...readGameWords(), ...readScowl(DICTIONARY_LEVEL), ...readSupplement(), ...candidates].filter(isPlayable),
  );
  const unfit: Set<string> = selectUnfit(dictionary);
  const definitions: Map<string, string> = defineAnswers(
    candidates.filter((word: string): boolean => !unfit.has(word)),
    wordNet,
  );
  const familiar: string[] = [...selectFamiliar(definitions.keys(), wordNet)].filter(
    (word: string): boolean => dictionary.has(word) && !unfit.has(word),
  );

  mkdirSync(new URL('data/licenses/', ROOT), { recursive: true });
  writeSorted('words.txt', definitions.keys());
  writeSorted('data/en/dictionary.txt', dictionary);
  writeSorted('data/en/familiar.txt', familiar);
  writeSorted('data/en/blocked.txt', selectBlocked(unfit));
  writeSorted(
    'data/en/definitions.tsv',
    [...definitions].map((entry: [string, string]): string => entry.join('\t')),
  );
  for (const [name, text] of readLicenses()) writeFileSync(new URL(`data/licenses/${name}`, ROOT), text);
}

generate();
