import { parse } from 'csv-parse';
import { codeOf } from '../failure.js';
import { MAX_HEADER_LINE, MAX_RECORD_LENGTH } from './limits.js';
import { FileProblem } from './problem.js';
import { piecesOf, type TextFile } from './text-file.js';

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

/** The parser is fed by hand because a stream that fails drops the records that it had already parsed. */
async function* readRecords(file: TextFile, header: Header): AsyncGenerator<{ line: number; values: string[] }> {
  const records: { line: number; values: string[] }[] = [];
  let linesTaken = header.line;
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: LINE_ENDS,
    trim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    on_record(values, { empty_lines }) {
      records.push({ line: linesTaken + empty_lines + 1, values });
      // The parser's own count takes a quoted CRLF for two lines.
      linesTaken += values.reduce((lines, value) => lines + (value.match(LINE_END)?.length ?? 0), 1);
      return null;
    },
  });
  const nextLine = (): number => linesTaken + parser.info.empty_lines + 1;
  const feed = (piece?: string): Promise<unknown> =>
    new Promise((done) => (piece === undefined ? parser.end(done) : parser.write(piece, done)));
  const check = (cause: unknown): void => {
    if (!cause) return;
    const code = codeOf(cause) === 'CSV_QUOTE_NOT_CLOSED' ? 'cut-short' : 'damaged';
    throw new FileProblem(file.name, { code, line: nextLine() }, { cause });
  };
  // Errors also reach the callbacks of `write` and `end`, where they are dealt with.
  parser.on('error', () => undefined);

  let recordLength = 0;
  for await (const piece of piecesOf({ ...file, head: header.below })) {
    const error = await feed(piece);
    recordLength = records.length > 0 ? 0 : recordLength + piece.length;
    yield* records.splice(0);
    check(error);
    if (recordLength > MAX_RECORD_LENGTH) {
      throw new FileProblem(file.name, { code: 'record-too-large', line: nextLine() });
    }
  }
  const error = await feed();
  yield* records;
  check(error);
}

/** The rows below a header that are not blank, with the wanted columns' cells trimmed. */
export async function* readRows<Column extends string>(
  file: TextFile,
  header: Header,
  wanted: readonly Column[],
): AsyncGenerator<Row<Column>> {
  const places = wanted.map((name) => [name, header.columns.indexOf(name)] as const);
  const lastPlace = Math.max(...places.map(([, place]) => place));
  for await (const { line, values } of readRecords(file, header)) {
    if (values.every((value) => value.trim() === '')) continue;
    const cells = Object.fromEntries(places.map(([name, place]) => [name, values[place]?.trim() ?? '']));
    yield { line, cells: cells as Record<Column, string>, isShort: values.length <= lastPlace };
  }
}
