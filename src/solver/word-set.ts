import { lettersOf } from '../game/letters.js';

/** Words of one length, with their letters as numbers. */
export interface WordSet {
  readonly words: readonly string[];
  readonly length: number;
  /** `length` codes a word. A code is eight times the letter's number, plus its earlier copies in the word. */
  readonly codes: Int32Array;
}

export const CODES_PER_LETTER = 8;

// Letters are numbered as they are met, so that arrays indexed by them stay small in any alphabet.
const letterNumbers = new Map<string, number>();

/** One more than the highest code in any word set so far. */
export function codeLimit(): number {
  return letterNumbers.size * CODES_PER_LETTER;
}

export function toWordSet(words: readonly string[], length: number): WordSet {
  const codes = new Int32Array(words.length * length);
  for (const [index, word] of words.entries()) {
    const letters = lettersOf(word);
    if (letters.length !== length) throw new RangeError(`"${word}" is not ${length} letters long.`);
    for (let at = 0; at < length; at++) {
      const letter = letters[at]!;
      if (!letterNumbers.has(letter)) letterNumbers.set(letter, letterNumbers.size);
      let code = letterNumbers.get(letter)! * CODES_PER_LETTER;
      for (let earlier = 0; earlier < at; earlier++) if (letters[earlier] === letter) code++;
      codes[index * length + at] = code;
    }
  }
  return { words, length, codes };
}

export function selectWords({ words, length, codes }: WordSet, indices: readonly number[]): WordSet {
  const selected = new Int32Array(indices.length * length);
  for (let to = 0; to < indices.length; to++) {
    for (let at = 0; at < length; at++) selected[to * length + at] = codes[indices[to]! * length + at]!;
  }
  return { words: indices.map((index) => words[index]!), length, codes: selected };
}

export function filterWords(set: WordSet, keep: (index: number) => boolean): WordSet {
  const kept: number[] = [];
  for (let index = 0; index < set.words.length; index++) if (keep(index)) kept.push(index);
  return selectWords(set, kept);
}

export function joinWords(first: WordSet, ...others: readonly WordSet[]): WordSet {
  const words = first.words.concat(...others.map((set) => set.words));
  const codes = new Int32Array(words.length * first.length);
  let end = 0;
  for (const set of [first, ...others]) {
    codes.set(set.codes, end);
    end += set.codes.length;
  }
  return { words, length: first.length, codes };
}

/** At most `limit` of the indices below `count`, evenly spread. */
export function spreadIndices(count: number, limit: number): number[] {
  const taken = Math.min(count, limit);
  return Array.from({ length: taken }, (_, n) => Math.floor((n * count) / taken));
}
