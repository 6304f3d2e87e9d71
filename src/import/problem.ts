import { Failure } from '../support/failure.js';

/** The largest file, in bytes: over a million messages as DiscordChatExporter writes them. */
export const MAX_FILE_BYTES = 2 * 1024 ** 3;

/** The longest message or row, in characters. It bounds the memory that reading takes. */
export const MAX_RECORD_LENGTH = 1_000_000;

/** A line of a CSV file, or a message of a JSON file. Both count from 1. */
type Position = { line: number } | { messageNumber: number };

export type OtherFormat = 'html' | 'text' | 'spreadsheet' | 'zip' | 'json' | 'other';

/** Why a file cannot be used. It never holds a message's text. */
export type Problem =
  | { code: 'empty' | 'file-too-large' }
  | { code: 'wrong-format'; found: OtherFormat }
  | { code: 'missing-column'; line: number; column: string }
  | ({ code: 'damaged' | 'cut-short' | 'record-too-large' } & Position)
  | ({ code: 'bad-field'; field: string } & Position)
  | { code: 'rounded-id'; line: number; name: string | null }
  | { code: 'not-unicode' | 'bad-date'; line: number }
  | { code: 'ambiguous-dates' | 'mixed-dates'; line: number; value: string };

const WRONG_FORMATS: Record<OtherFormat, string> = {
  html: 'this is a web page. Export the channel again as JSON.',
  text: 'this is a plain text export. Export the channel again as JSON.',
  spreadsheet: 'this is a spreadsheet. Save it as CSV UTF-8.',
  zip: 'this is a compressed archive. Unpack it and import the files inside.',
  json: "this JSON is not DiscordChatExporter's. Export the channel with that program.",
  other: "this is neither DiscordChatExporter's JSON or CSV, nor a CSV with the columns date, game, member and score.",
};

function explain(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'the file is empty.';
    case 'file-too-large':
      return `the file is over ${MAX_FILE_BYTES / 1024 ** 3} GiB. Export the channel in parts.`;
    case 'wrong-format':
      return WRONG_FORMATS[problem.found];
    case 'missing-column':
      return `the header has no column "${problem.column}".`;
    case 'damaged':
      return 'the file is damaged here. Export it again.';
    case 'cut-short':
      return 'the file is cut short here. Export or copy it again.';
    case 'record-too-large':
      return `one record is over ${MAX_RECORD_LENGTH.toLocaleString('en')} characters, so the file is probably damaged.`;
    case 'bad-field':
      return `"${problem.field}" is missing or is not as DiscordChatExporter writes it. Export the channel again.`;
    case 'rounded-id':
      return `a spreadsheet has rounded the ID of ${problem.name ?? 'a member'}. Import the file as it was exported.`;
    case 'bad-date':
      return 'the date may be in a language or a calendar that is not known here. Export the channel again as JSON.';
    case 'not-unicode':
      return 'a name is garbled, because the file is not in Unicode. Save it as CSV UTF-8.';
    case 'ambiguous-dates':
      return `nothing in the file shows which part of ${problem.value} is the month. Export the channel again as JSON, or write dates as YYYY-MM-DD.`;
    case 'mixed-dates':
      return `${problem.value} has its day and month in another order than the dates above. Write dates as YYYY-MM-DD.`;
  }
}

function positionOf(problem: Problem): string {
  if ('line' in problem) return `, line ${problem.line}`;
  return 'messageNumber' in problem ? `, message ${problem.messageNumber}` : '';
}

/** A file that cannot be used. `message` is for the command line, and `problem` for wording it in other languages. */
export class FileProblem extends Failure {
  override name = 'FileProblem';

  constructor(
    file: string,
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(`${file}${positionOf(problem)}: ${explain(problem)}`, options);
  }
}
