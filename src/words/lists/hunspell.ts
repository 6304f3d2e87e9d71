import type { Listing } from './entries.js';
import { readPlain } from './plain.js';

const HAS_FLAGS = /^[^\s/]+\/[^\s/]/;
/** A word's affix flags or its fields, such as ` po:noun`; or an indented line, which is a comment. */
const ALL_BUT_THE_STEM = /^\s.*|(\/|\t| \w\w:).*/;

/** A spelling dictionary: a count, and then a stem on each line. Null for any other file. */
export function readHunspell(lines: readonly string[], extension: string): Listing | null {
  const [count = ''] = lines;
  if (!/^\s*\d+\s*(#.*)?$/.test(count)) return null;
  if (extension !== '.dic' && !lines.some((line) => HAS_FLAGS.test(line))) return null;
  return readPlain(lines.map((line, index) => (index === 0 ? '' : line.replace(ALL_BUT_THE_STEM, ''))));
}
