import { bundled } from '../bundled.js';
import { readLines } from '../text-file.js';

let definitions: Map<string, string> | undefined;

/** A short definition of a bundled answer. */
export function define(word: string): string | undefined {
  definitions ??= new Map(
    readLines(bundled('data/definitions.tsv'), 'the definitions').map((line) => line.split('\t') as [string, string]),
  );
  return definitions.get(word);
}
