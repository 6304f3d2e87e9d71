import { codeOf } from '../support/failure.js';
import { FileProblem, MAX_RECORD_LENGTH } from './problem.js';
import { piecesOf, type TextFile } from './reader.js';

export interface Header {
  /** Names in lower case, with letters only. */
  columns: string[];
  delimiter: string;
  line: number;
  /** The text from the line after the header to the end of the file's head. */
  below: string;
}

export interface Row<Column extends string> {
  /** The line on which the row starts. */
  line: number;
  /** Empty for a column that the file lacks. */
  cells: Record<Column, string>;
  /** Whether the row stops before one of the wanted columns. */
  isShort: boolean;
}

/** How many lines from the top a file's header may be. */
const MAX_HEADER_LINE = 20;
const DELIMITERS = [',', ';', '\t', '|'];
const LINE_ENDS = ['\r\n', '\n', '\r'];
const LINE_END = /\r\n|\n|\r/g;
/** A header that has this many of a format's columns is taken for that format's, and then must have the rest. */
const COLUMNS_TO_RECOGNIZE = 3;

/** Finds the line that names the columns, below any title or `sep=` line, and with it the delimiter. */
export function findHeader(head: string, wanted: readonly string[]): Header | null {
  const lines = head.split(/(?<=\n|\r(?!\n))/);
  for (const [at, text] of lines.slice(0, MAX_HEADER_LINE).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = text.split(delimiter).map((name) => name.toLowerCase().replace(/\P{L}/gu, ''));
      if (wanted.filter((name) => columns.includes(name)).length < COLUMNS_TO_RECOGNIZE) continue;
      return { columns, delimiter, line: at + 1, below: lines.slice(at + 1).join('') };
    }
  }
  return null;
}

export function requireColumns(file: TextFile, { columns, line }: Header, required: readonly string[]): void {
  const column = required.find((name) => !columns.includes(name));
  if (column) throw new FileProblem(file.name, { code: 'missing-column', line, column });
}

/**
 * The rows below a header that are not blank, with the wanted columns' cells trimmed. The parser is fed by hand, because
 * a pipeline that fails drops the rows that it had already parsed.
 */
export async function* readRows<Column extends string>(
  file: TextFile,
  header: Header,
  wanted: readonly Column[],
): AsyncGenerator<Row<Column>> {
  const { parse } = await import('csv-parse');
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: LINE_ENDS,
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
  });
  const columns = wanted.map((name) => ({ name, index: header.columns.indexOf(name) }));
  const lastIndex = Math.max(...columns.map(({ index }) => index));
  const rows: Row<Column>[] = [];
  let line = header.line + 1;
  let recordLength = 0;

  parser.on('data', (values: string[]) => {
    if (values.some((value) => value.trim() !== '')) {
      const cells = {} as Record<Column, string>;
      for (const { name, index } of columns) cells[name] = values[index]?.trim() ?? '';
      rows.push({ line, cells, isShort: values.length <= lastIndex });
    }
    // The parser's own count of lines takes a quoted CRLF for two.
    for (const value of values) line += value.match(LINE_END)?.length ?? 0;
    line += 1;
    recordLength = 0;
  });
  // Errors also reach the callbacks of `write` and `end`, where they are dealt with.
  parser.on('error', () => undefined);
  const check = (cause: unknown): void => {
    const code = codeOf(cause) === 'CSV_QUOTE_NOT_CLOSED' ? 'cut-short' : 'damaged';
    if (cause) throw new FileProblem(file.name, { code, line }, { cause });
    if (recordLength > MAX_RECORD_LENGTH) throw new FileProblem(file.name, { code: 'record-too-large', line });
  };

  for await (const piece of piecesOf({ ...file, head: header.below })) {
    recordLength += piece.length;
    const error = await new Promise((done) => parser.write(piece, done));
    for (const row of rows.splice(0)) yield row;
    check(error);
  }
  const error = await new Promise((done) => parser.end(done));
  yield* rows;
  check(error);
}
