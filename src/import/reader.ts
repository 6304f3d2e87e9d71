// What the readers of every format have in common: each takes a TextFile, and yields Entries.
import { setImmediate } from 'node:timers/promises';
import type { ChatMessage, Player, Score } from '../history/formats/message.js';
import { FileProblem, MAX_FILE_BYTES } from './problem.js';

export interface ResultRow {
  player: Player;
  score: Score;
}

export type RowSkipReason = 'own-game' | 'unknown-game' | 'no-player' | 'bad-date' | 'bad-score' | 'not-out-yet';

export type Entry =
  /** The server that a JSON export names. It comes before the messages or not at all. */
  | { type: 'server'; serverId: string }
  | { type: 'message'; message: ChatMessage }
  | ({ type: 'row' } & ResultRow)
  | { type: 'skipped'; reason: RowSkipReason; line: number };

/** A file's text, a piece at a time. */
export interface TextFile {
  name: string;
  /** The first piece, to tell the format by. */
  head: string;
  /** The pieces after the head. */
  rest: AsyncGenerator<string>;
}

/** Small enough to parse in about a millisecond, and large enough to hold a header with a title above it. */
const PIECE_BYTES = 16 * 1024;
const UTF16_MARKS: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** Recuts chunks of any size, and yields to the event loop between pieces even if the bytes are all in memory. */
async function* evenPieces(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const piece = new Uint8Array(PIECE_BYTES);
  let filled = 0;
  let size = 0;
  for await (let chunk of bytes) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new FileProblem(name, { code: 'file-too-large' });
    while (filled + chunk.length >= PIECE_BYTES) {
      piece.set(chunk.subarray(0, PIECE_BYTES - filled), filled);
      chunk = chunk.subarray(PIECE_BYTES - filled);
      filled = 0;
      yield piece;
      await setImmediate();
    }
    piece.set(chunk, filled);
    filled += chunk.length;
  }
  yield piece.subarray(0, filled);
}

// No legacy encoding is guessed: the start of a UTF-8 chat can pass for Windows-1252, which would garble every grid.
async function* decode(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder;
  for await (const piece of pieces) {
    decoder ??= new TextDecoder(UTF16_MARKS[piece.subarray(0, 2).join()] ?? 'utf-8');
    yield decoder.decode(piece, { stream: piece.length === PIECE_BYTES });
  }
}

/** Reads UTF-8, or UTF-16 with its mark. Other bytes become U+FFFD. The caller must finish or return `rest`. */
export async function openText(bytes: AsyncIterable<Uint8Array>, name: string): Promise<TextFile> {
  const rest = decode(evenPieces(bytes, name));
  const first = await rest.next();
  return { name, head: first.done ? '' : first.value, rest };
}

export async function* piecesOf({ head, rest }: TextFile): AsyncGenerator<string> {
  yield head;
  yield* rest;
}
