import { normalizeWord } from '../../game/letters.js';
import { NUMBER, withoutComment, type Entry, type Listing } from './entries.js';

const BARE_WORD = /^\p{L}+$/u;
/** What surrounds the items of an array in source code, such as `WORDS = [` and `];`. */
const ARRAY_ENDS = /^[^[]*\[\s*(?=["']|$)|(?<=["',]|^)\s*\][\s;,]*$/g;

/** A word less its rank or count, as in `1. perro 912`. */
function withoutNumbers(cell: string): string {
  const parts = cell.split(/\s+/).filter((part) => !NUMBER.test(part));
  return parts.length === 1 ? parts.join('') : cell;
}

function cellsOf(line: string): string[] {
  const cells = withoutComment(line)
    .replace(ARRAY_ENDS, '')
    .split(/[,;\t|]/)
    .map((cell) => withoutNumbers(cell.trim()).replace(/^["'“‘](.*)["'”’]$/, '$1'))
    .filter((cell) => normalizeWord(cell) !== '');
  const words = cells.filter((cell) => !NUMBER.test(cell));
  // A number beside a word is its count. One by itself is a mistake to report.
  return words.length > 0 ? words : cells;
}

function* entriesOf(lines: readonly string[]): Generator<Entry> {
  for (const [index, line] of lines.entries()) {
    if (BARE_WORD.test(line)) yield { text: line, position: index + 1 };
    else for (const text of cellsOf(line)) yield { text, position: index + 1 };
  }
}

/** Words one a line or between separators, with or without counts. */
export function readPlain(lines: readonly string[]): Listing {
  return { unit: 'line', entries: entriesOf(lines) };
}

const HAS_FLAGS = /^[^\s/]+\/[^\s/]/;
/** A word's affix flags or its fields, such as ` po:noun`; or an indented line, which is a comment. */
const ALL_BUT_THE_STEM = /^\s.*|(\/|\t| \w\w:).*/;

/** A spelling dictionary: a count, and then a stem on each line. Null for any other file. */
export function readHunspell(lines: readonly string[], extension: string): Listing | null {
  const [count = ''] = lines;
  if (!/^\s*\d+\s*(#.*)?$/.test(count)) return null;
  if (extension !== '.dic' && !lines.some((line) => HAS_FLAGS.test(line))) return null;
  return readPlain(lines.map((line, index) => (index === 0 ? '' : line.replace(ALL_BUT_THE_STEM, ''))));
}
