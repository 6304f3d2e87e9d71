import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { codeOf, Failure, messageOf } from './failure.js';

const MAX_FILE_MEGABYTES = 8;
const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** Reads by chunks, since a pipe or a device has no size to check first. */
function readUpToLimit(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= MAX_FILE_BYTES;) {
      const chunk = Buffer.allocUnsafe(256 * 1024);
      const size = readSync(file, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, size));
      total += size;
    }
    throw new Error(`it is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
  } finally {
    closeSync(file);
  }
}

function encodingOf(bytes: Buffer, legacy: string): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows in the zero half of its first character.
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? 'utf-16be' : 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : legacy;
}

export function unreadable(label: string, path: string, cause: unknown): Failure {
  return new Failure(`Cannot read ${label} ${path}: ${REASONS[String(codeOf(cause))] ?? messageOf(cause)}.`, { cause });
}

/** A text file's lines. `label` names the file in a failure, and `legacy` is its encoding if it is not Unicode. */
export function readLines(path: string, label: string, legacy = 'windows-1252'): string[] {
  try {
    const bytes = readUpToLimit(path);
    const text = new TextDecoder(encodingOf(bytes, legacy)).decode(bytes);
    // Byte-order marks also turn up inside files that were joined, and zero-width spaces in pasted text.
    // eslint-disable-next-line no-control-regex -- old Windows tools end a file with Ctrl-Z
    return text.replace(/[\uFEFF\u200B]|\x1A$/g, '').split(/\r*\n|[\r\u0085\u2028\u2029]/);
  } catch (error) {
    throw unreadable(label, path, error);
  }
}
