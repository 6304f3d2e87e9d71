import { createRequire } from 'node:module';
import { isAlpha } from '../../game/letters.js';
import { NUMBER, withoutComment, WORD_FIELD, type Entry, type Listing } from './entries.js';

interface Header {
  /** The index of its line. */
  at: number;
  delimiter: string;
  column: number;
  note?: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
const SPREADSHEETS = ['.csv', '.tsv'];
/** The header is looked for among this many lines, which leaves room for titles above it and rows to judge it by. */
const HEAD_LINES = 30;

/** Splits a line of the head roughly. Only the rows that are read for their words need the quotes obeyed. */
function roughCells(line: string, delimiter: string): string[] {
  return withoutComment(line)
    .split(delimiter)
    .map((cell) => cell.replaceAll('"', '').trim());
}

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell !== '');

/** Finds the word column if `names` is a header. It may instead be a line of words, one of which is "word". */
function judgeHeader(names: string[], rows: string[][], extension: string): Pick<Header, 'column' | 'note'> | null {
  const named = names.findIndex((name) => WORD_FIELD.test(name));
  const [first] = rows;
  if (!first || names.some((name) => NUMBER.test(name))) return null;
  if (named < 0) {
    const headsNumbers = names.some((name, at) => name !== '' && rows.every((row) => NUMBER.test(row[at] ?? '')));
    const column = first.findIndex((cell) => isAlpha(cell));
    return headsNumbers && filled(names).length > 1 && column >= 0 ? { column } : null;
  }

  const hasMoreThanWords = (row: string[]): boolean => filled(row).some((cell) => !isAlpha(cell));
  if (names.length > 1 && rows.filter(hasMoreThanWords).length > rows.length / 2) return { column: named };
  if (!SPREADSHEETS.includes(extension)) return null;
  const isAmbiguous = filled(names).length > 1 && !rows.some(hasMoreThanWords);
  return { column: named, note: isAmbiguous ? `only the column "${names[named] ?? ''}" was read` : undefined };
}

function findHeader(lines: readonly string[], extension: string): Header | null {
  const head = lines.slice(0, HEAD_LINES);
  const linesWith = (delimiter: string): number => head.filter((line) => line.includes(delimiter)).length;
  const delimiter = DELIMITERS.reduce((a, b) => (linesWith(b) > linesWith(a) ? b : a));
  const table = head.map((line) => roughCells(line, delimiter));

  for (const [at, names] of table.entries()) {
    const rows = table.slice(at + 1).filter((row) => filled(row).length > 0);
    const width = filled(names).length;
    const isTitle = (cells: string[]): boolean =>
      width > 1 ? filled(cells).length < width : !cells.some((cell) => isAlpha(cell));
    const verdict = table.slice(0, at).every(isTitle) && judgeHeader(names, rows, extension);
    if (verdict) return { at, delimiter, ...verdict };
  }
  return null;
}

/** The word column of a table that has a header. Null for any other file. */
export function readTable(lines: readonly string[], extension: string): Listing | null {
  const header = findHeader(lines, extension);
  if (!header) return null;
  // Few lists are tables, so the parser is not loaded at start-up.
  const { parse } = createRequire(import.meta.url)('csv-parse/sync') as typeof import('csv-parse/sync');
  const entries: Entry[] = [];
  parse(lines.join('\n'), {
    delimiter: header.delimiter,
    record_delimiter: '\n',
    from_line: header.at + 2,
    comment: '#',
    comment_no_infix: true,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    on_record(cells, { lines: position }) {
      const text = withoutComment(cells[header.column] ?? '');
      if (cells.join('').trim() !== '') entries.push({ text, position });
      return null;
    },
  });
  return { unit: 'line', entries, note: header.note };
}
