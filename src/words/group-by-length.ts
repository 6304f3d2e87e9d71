import { split } from '../game/letters.js';
import { groupBy } from '../group-by.js';

/** Each group keeps the order of `words`. */
export function groupByLength(words: readonly string[]): Map<number, string[]> {
  return groupBy(words, (word) => split(word).length);
}
