import { extname } from 'node:path';
import { Failure } from '../failure.js';
import { isAlpha, normalizeWord, split } from '../game/letters.js';
import { isPlayableLength, MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';
import { readLines, unreadable } from '../text-file.js';
import type { Listing } from './lists/entries.js';
import { readHunspell } from './lists/hunspell.js';
import { readJson } from './lists/json.js';
import { readPlain } from './lists/plain.js';
import { readTable } from './lists/table.js';

export interface WordList {
  /** Normalized, without duplicates, and sorted, so that the order in the file changes nothing. */
  words: string[];
  /** One line for each unusable entry, up to a handful. */
  warnings: string[];
}

const MAX_WARNINGS = 10;
const CLEAN_WORD = new RegExp(`^[a-z]{${MIN_LENGTH},${MAX_LENGTH}}$`);

function readListing(path: string): Listing {
  const lines = readLines(path, 'the word list');
  const extension = extname(path).toLowerCase();
  try {
    return readJson(lines) ?? readHunspell(lines, extension) ?? readTable(lines, extension) ?? readPlain(lines);
  } catch (error) {
    throw unreadable('the word list', path, error);
  }
}

function problemWith(entry: string): string | null {
  if (entry === '') return 'is blank';
  const letters = split(entry.slice(0, 100));
  if (!isAlpha(letters)) return 'holds something other than letters';
  // No word is all accents. This is Cyrillic or Greek in an old encoding, read as if it were Western.
  if (/^[à-ÿ]{4,}$/.test(entry)) return 'is garbled: save the file as UTF-8';
  if (!isPlayableLength(letters.length)) {
    return `is not ${MIN_LENGTH} to ${MAX_LENGTH} letters long`;
  }
  return null;
}

/** Reads a list in any of the forms in `lists/`. Fails if the file cannot be read or holds no usable word. */
export function readWordList(path: string): WordList {
  const { unit, entries, note } = readListing(path);
  const words: string[] = [];
  const problems: string[] = [];
  let unusable = 0;

  for (const { text, position } of entries) {
    const word = normalizeWord(text);
    const problem = CLEAN_WORD.test(word) ? null : problemWith(word);
    if (!problem) words.push(word);
    else if (++unusable <= MAX_WARNINGS) {
      problems.push(`${unit} ${position}: ${JSON.stringify(word.slice(0, 30))} ${problem}`);
    }
  }

  if (words.length === 0) {
    const cause = problems[0] ? `has no usable word (${problems[0]})` : 'is empty';
    throw new Failure(`The word list ${path} ${cause}.`);
  }
  const warnings = problems.map((problem) => `${path}, ${problem}. Skipped.`);
  if (unusable > MAX_WARNINGS) warnings.push(`${path}: ${unusable - MAX_WARNINGS} more unusable entries skipped.`);
  if (note) warnings.push(`${path}: ${note}.`);
  // A set of a million words would take more memory than the words do.
  return { words: words.sort().filter((word, at) => word !== words[at - 1]), warnings };
}
