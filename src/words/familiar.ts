import { bundled } from '../bundled.js';
import { readLines } from '../text-file.js';

let familiar: Set<string> | undefined;

/** Whether an ordinary speaker knows a word. */
export function isFamiliar(word: string): boolean {
  familiar ??= new Set(readLines(bundled('data/familiar.txt'), 'the familiar words'));
  return familiar.has(word);
}
