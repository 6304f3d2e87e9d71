import { findHeader } from './csv-table.js';
import { EXPORTER_COLUMNS, readExporterCsv, readExporterJson } from './exporter.js';
import { FileProblem, type OtherFormat } from './problem.js';
import { openText, type Entry, type TextFile } from './reader.js';
import { readResultsCsv, RESULT_COLUMNS } from './results-csv.js';

/** How the files begin that people send by mistake. The first that matches names it. */
const SIGNATURES: [OtherFormat, RegExp][] = [
  // .xlsx, .ods and .numbers are zip files, and .xls is a compound file.
  ['spreadsheet', /^PK\p{Cc}[^]*(?:\[Content_Types\]\.xml|xl\/|opendocument\.spreadsheet|\.iwa)|^\uFFFD\uFFFD\p{Cc}/u],
  ['zip', /^(?:PK\p{Cc}|\p{Cc}\uFFFD\p{Cc}|7z\uFFFD|Rar!)/u],
  ['html', /^\s*<(?:!doctype|html)/i],
  ['text', /^={10,}\s+Guild: /],
  ['json', /^\s*\[\s*[{["\]]/],
];

function readerFor(file: TextFile, now: number): AsyncGenerator<Entry> {
  const { head, name } = file;
  if (head.trim() === '') throw new FileProblem(name, { code: 'empty' });
  if (head.trimStart().startsWith('{')) return readExporterJson(file);

  const found = SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
  if (found) throw new FileProblem(name, { code: 'wrong-format', found });

  const results = findHeader(head, RESULT_COLUMNS);
  const messages = findHeader(head, EXPORTER_COLUMNS);
  // A message can quote the other format's header, so the one nearer the top is the file's own.
  if (results && results.line <= (messages?.line ?? Infinity)) return readResultsCsv(file, results, now);
  if (messages) return readExporterCsv(file, messages);
  throw new FileProblem(name, { code: 'wrong-format', found: 'other' });
}

/**
 * Streams DiscordChatExporter's JSON or CSV, or our own CSV, telling them apart by content. A file that cannot be used
 * throws a `FileProblem`, after the entries that came before the fault.
 *
 * @param options.name - What a `FileProblem` calls the file.
 * @param options.now - Rows of puzzles that are not out by this instant are skipped.
 */
export async function* readHistoryFile(
  bytes: AsyncIterable<Uint8Array>,
  { name, now }: { name: string; now: number },
): AsyncGenerator<Entry> {
  const file = await openText(bytes, name);
  try {
    yield* readerFor(file, now);
  } finally {
    await file.rest.return(undefined);
  }
}
