import { Readable } from 'node:stream';
import { FileProblem, type Problem } from '../../src/import/problem.js';
import { readHistoryFile } from '../../src/import/read-file.js';
import type { Entry } from '../../src/import/reader.js';

export const NOW = Date.parse('2026-02-01T12:00Z');

export interface Outcome {
  entries: Entry[];
  problem?: Problem;
  message?: string;
}

export async function readStream(bytes: AsyncIterable<Uint8Array>): Promise<Outcome> {
  const entries: Entry[] = [];
  try {
    for await (const entry of readHistoryFile(bytes, { name: 'past.dat', now: NOW })) entries.push(entry);
    return { entries };
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    return { entries, problem: error.problem, message: error.message };
  }
}

export function readFile(content: string | Buffer, chunkSize = 65_536): Promise<Outcome> {
  const bytes = Buffer.from(content);
  const length = Math.ceil(bytes.length / chunkSize);
  return readStream(
    Readable.from(Array.from({ length }, (_, n) => bytes.subarray(n * chunkSize, (n + 1) * chunkSize))),
  );
}
