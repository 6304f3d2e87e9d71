import { setImmediate } from 'node:timers/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { MAX_FILE_BYTES } from './limits.js';
import { FileProblem } from './problem.js';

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

/** Recuts chunks of any size, and lets the event loop turn between pieces even if the bytes are all in memory. */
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

// Guessing a legacy encoding from the start of a file takes UTF-8 chat for Windows-1252, and then loses every grid.
async function* decode(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder;
  for await (const piece of pieces) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? 'utf-8');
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
