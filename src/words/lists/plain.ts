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
