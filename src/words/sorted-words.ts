// Sorted lists of words. A list can hold a million, so a look-up bisects it and never walks or copies it.
import type { WordPool } from '../game/adversary.js';
import { split } from '../game/letters.js';
import { groupBy } from '../support/group-by.js';

/** The first index below `length` of which `isReached` is true, or `length`. It must stay true from there on. */
function bisect(length: number, isReached: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isReached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function indexOf(sorted: WordPool, word: string): number {
  const index = bisect(sorted.length, (at) => (sorted.at(at) ?? '') >= word);
  return sorted.at(index) === word ? index : -1;
}

export function holds(sorted: WordPool, word: string): boolean {
  return indexOf(sorted, word) >= 0;
}

/** The words less the `unwanted`, in the same order, or null if that leaves none. */
export function without(sorted: WordPool, unwanted: readonly string[]): WordPool | null {
  const gaps = [...new Set(unwanted)].map((word) => indexOf(sorted, word)).filter((index) => index >= 0);
  if (gaps.length === sorted.length) return null;
  if (gaps.length === 0) return sorted;
  const keptBefore = gaps.sort((a, b) => a - b).map((index, earlierGaps) => index - earlierGaps);
  return {
    length: sorted.length - gaps.length,
    at: (index) => sorted.at(index + bisect(gaps.length, (gap) => (keptBefore[gap] ?? Infinity) > index)),
  };
}

/** Each group keeps the order of `words`. */
export function groupByLength(words: readonly string[]): Map<number, string[]> {
  return groupBy(words, (word) => split(word).length);
}
