import { Failure } from '../failure.js';
import { isAlpha, normalizeWord, split } from '../game/letters.js';
import { isPlayableLength, MAX_LENGTH, MIN_LENGTH } from '../game/rules.js';
import { readLines } from '../text-file.js';

export interface WordList {
  /** Normalized, without duplicates, and sorted, so that the order in the file changes nothing. */
  words: string[];
  /** One line for each unusable entry, up to a handful. */
  warnings: string[];
}

const MAX_WARNINGS = 10;
const CLEAN_LINE = new RegExp(`^[a-z]{${MIN_LENGTH},${MAX_LENGTH}}$`);

function entriesOf(line: string): string[] {
  return line
    .replace(/(#|\/\/).*/, '')
    .split(/[,;\t|]/)
    .map((entry) => normalizeWord(entry.trim().replace(/^["'“‘](.*)["'”’]$/, '$1')))
    .filter((entry) => entry !== '');
}

function problemWith(entry: string): string | null {
  const letters = split(entry.slice(0, 100));
  if (!isAlpha(letters)) return 'holds something other than letters';
  // No word is all accents. This is Cyrillic or Greek in an old encoding, read as if it were Western.
  if (/^[à-ÿ]{4,}$/.test(entry)) return 'is garbled: save the file as UTF-8';
  if (!isPlayableLength(letters.length)) {
    return `is not ${MIN_LENGTH} to ${MAX_LENGTH} letters long`;
  }
  return null;
}

/** Reads words one a line or between commas. Fails if the file cannot be read or holds no usable word. */
export function readWordList(path: string): WordList {
  const words = new Set<string>();
  const problems: string[] = [];
  let unusable = 0;

  for (const [index, line] of readLines(path, 'the word list').entries()) {
    if (CLEAN_LINE.test(line)) {
      words.add(line);
      continue;
    }
    for (const entry of entriesOf(line)) {
      const problem = problemWith(entry);
      if (!problem) words.add(entry);
      else if (++unusable <= MAX_WARNINGS) {
        problems.push(`line ${index + 1}: ${JSON.stringify(entry.slice(0, 30))} ${problem}`);
      }
    }
  }

  if (words.size === 0) {
    const cause = problems[0] ? `has no usable word (${problems[0]})` : 'is empty';
    throw new Failure(`The word list ${path} ${cause}.`);
  }
  const warnings = problems.map((problem) => `${path}, ${problem}. Skipped.`);
  if (unusable > MAX_WARNINGS) warnings.push(`${path}: ${unusable - MAX_WARNINGS} more unusable entries skipped.`);
  return { words: [...words].sort(), warnings };
}
