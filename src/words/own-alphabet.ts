import { Alphabet } from '../game/alphabet.js';
import { split } from '../game/letters.js';
import { ANY_LETTERS } from './pack.js';

const KEYS_A_ROW = 12;
/** A script with more letters than this gets no keyboard, and no list of untried ones. */
const MAX_KEYS = 4 * KEYS_A_ROW;

/** The alphabet of a language without a pack: the letters of its lists, sorted. */
export function ownAlphabet(language: string, lists: readonly (readonly string[])[]): Alphabet {
  const found = new Set<string>();
  for (const words of lists) for (const word of words) for (const letter of split(word)) found.add(letter);
  const letters = found.size > MAX_KEYS ? [] : [...found].sort(new Intl.Collator(language).compare);
  const rows = Math.ceil(letters.length / KEYS_A_ROW);
  const width = Math.ceil(letters.length / rows);
  const keyboard = Array.from({ length: rows }, (_, row) => letters.slice(row * width, (row + 1) * width).join(''));
  return new Alphabet(language, { ...ANY_LETTERS, alphabet: letters.join(''), keyboard });
}
