import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringifyChunked } from '@discoveryjs/json-ext';
import type { Attachment } from './message.js';

/** Writes JSON piece by piece, so that other commands go on while a large file is made. */
export async function toJsonFile(name: string, value: object): Promise<Attachment> {
  const pieces: Buffer[] = [];
  for (const piece of stringifyChunked(value, null, 1)) {
    pieces.push(Buffer.from(piece));
    await nextTurn();
  }
  return { name, bytes: Buffer.concat(pieces) };
}
