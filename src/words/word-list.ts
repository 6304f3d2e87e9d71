import { extname } from 'node:path';
import type { Alphabet } from '../game/alphabet.js';
import { isAlpha, split } from '../game/letters.js';
import { isPlayableLength, MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';
import { bundled } from '../support/bundled.js';
import { Failure } from '../support/failure.js';
import { groupBy } from '../support/group-by.js';
import { readLines, unreadable } from '../support/text-file.js';
import type { Listing } from './lists/entries.js';
import { readJson } from './lists/json.js';
import { readHunspell, readPlain } from './lists/plain.js';
import { readTable } from './lists/table.js';

export interface WordList {
  /** Keys, without duplicates, and sorted, so that the order in the file changes nothing. */
  words: string[];
  /** By key, all spellings of each word that has any other than its key. The usual one is first. */
  spellings: Map<string, string[]>;
}

export const GARBLED = 'is garbled: save the file as UTF-8';
const MAX_WARNINGS = 10;
/**
 * Old editors saved these languages as Windows-1252, and their alphabets refuse what a wrong reading would give. A list
 * in any other language, or in English, which takes any letter, could be in one of many old encodings.
 */
const WESTERN = ['de', 'es', 'fr', 'it', 'nl', 'pt'];
const CLEAN_WORD = new RegExp(`^[a-z]{${MIN_LENGTH},${MAX_LENGTH}}$`);

/** A set of a million words would take more memory than the words do, so duplicates are found by sorting. */
function sortedWithoutDuplicates(words: string[]): string[] {
  return words.sort().filter((word, at) => word !== words[at - 1]);
}

/** Keeps each key's spellings in the order given. */
function spellingsByKey(spelled: readonly string[], alphabet: Alphabet): WordList['spellings'] {
  const byKey = groupBy(alphabet.folds ? spelled : [], (spelling) => alphabet.key(spelling));
  for (const [key, spellings] of byKey) if (spellings.every((spelling) => spelling === key)) byKey.delete(key);
  return byKey;
}

function readListing(path: string, lines: readonly string[]): Listing {
  const extension = extname(path).toLowerCase();
  try {
    return readJson(lines) ?? readHunspell(lines, extension) ?? readTable(lines, extension) ?? readPlain(lines);
  } catch (error) {
    throw unreadable('the word list', path, error);
  }
}

function problemWith(spelling: string, entry: string, alphabet: Alphabet): string | null {
  if (entry === '') return 'is blank';
  const letters = split(entry.slice(0, 100));
  if (spelling.includes('\uFFFD')) return GARBLED;
  if (!isAlpha(letters)) return 'holds something other than letters';
  if (!isPlayableLength(letters.length)) return `is not ${MIN_LENGTH} to ${MAX_LENGTH} letters long`;
  if (alphabet.admits(entry)) return null;
  return `has a letter that the language ${alphabet.language} lacks, or the file is not UTF-8`;
}

/**
 * Reads a list in any of the forms in `lists/`, and warns of the first few entries that it skips. A null path gives an
 * empty list. Fails if the file cannot be read or holds no usable word.
 */
export function readWordList(path: string | null, alphabet: Alphabet, warn?: (message: string) => void): WordList {
  if (path === null) return { words: [], spellings: new Map() };
  const lines = readLines(path, 'the word list', WESTERN.includes(alphabet.language) ? 'windows-1252' : 'utf-8');
  const takesLatin = alphabet.admits('abcdefghijklmnopqrstuvwxyz');
  // The usual list, which is read at every start, has one plain word a line and needs no parsing.
  const filled = takesLatin && !alphabet.folds && path.endsWith('.txt') ? lines.filter((line) => line !== '') : [];
  if (filled.length > 0 && filled.every((line) => CLEAN_WORD.test(line))) {
    return { words: sortedWithoutDuplicates(filled), spellings: new Map() };
  }

  const { unit, entries, note } = readListing(path, lines);
  const words: string[] = [];
  const spelled: string[] = [];
  const problems: string[] = [];
  let unusable = 0;

  for (const { text, position } of entries) {
    const spelling = alphabet.spell(text);
    const word = alphabet.key(spelling);
    const problem = takesLatin && CLEAN_WORD.test(word) ? null : problemWith(spelling, word, alphabet);
    if (!problem) {
      words.push(word);
      if (alphabet.folds) spelled.push(spelling);
    } else if (++unusable <= MAX_WARNINGS) {
      problems.push(`${unit} ${position}: ${JSON.stringify(spelling.slice(0, 30))} ${problem}`);
    }
  }

  if (words.length === 0) {
    const cause = problems[0] ? `has no usable word (${problems[0]})` : 'is empty';
    throw new Failure(`The word list ${path} ${cause}.`);
  }
  for (const problem of problems) warn?.(`${path}, ${problem}. Skipped.`);
  if (unusable > MAX_WARNINGS) warn?.(`${path}: ${unusable - MAX_WARNINGS} more unusable entries skipped.`);
  if (note) warn?.(`${path}: ${note}.`);
  // The bundled lists put a key's usual spelling first. Of a host's, the one that sorts last is, whatever the file's order.
  const inOrder = path.startsWith(bundled('data')) ? spelled : spelled.sort().reverse();
  return { words: sortedWithoutDuplicates(words), spellings: spellingsByKey(inOrder, alphabet) };
}

/** Reads a list that the project ships. It skips the checks, because a command may be waiting for the list. */
export function readBundledList(path: string | null, alphabet: Alphabet): WordList {
  const spelled = path === null ? [] : readLines(path, 'the bundled list').filter((line) => line !== '');
  if (!alphabet.folds) return { words: spelled.sort(), spellings: new Map() };
  const words = sortedWithoutDuplicates(spelled.map((spelling) => alphabet.key(spelling)));
  return { words, spellings: spellingsByKey(spelled, alphabet) };
}
