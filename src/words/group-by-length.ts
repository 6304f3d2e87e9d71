import { split } from '../game/letters.js';

/** Each group keeps the order of `words`. */
export function groupByLength(words: readonly string[]): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  for (const word of words) {
    const { length } = split(word);
    const group = groups.get(length);
    if (group) group.push(word);
    else groups.set(length, [word]);
  }
  return groups;
}
