import type { TurnAnalysis } from '../analysis.js';

/** How a guess compares with the best one. */
export type Rating = Pick<TurnAnalysis, 'expected' | 'best' | 'bestExpected' | 'proven'>;

const TOP_SCORE = 99;

/** Stands in for a best guess that is blocked. */
export function masked(length: number): string {
  return '?'.repeat(length);
}

/** A guess that tells nothing costs one whole guess more than the best. Skill is the share of that which was saved. */
export function skillOf({ expected, bestExpected }: Rating): number {
  const loss = expected - bestExpected;
  if (loss === 0) return TOP_SCORE;
  return Math.max(0, Math.min(Math.round(TOP_SCORE * (1 - loss)), TOP_SCORE - 1));
}

/**
 * The share of the `count` candidates that, as the answer, would have left more words to find than `pattern` did.
 * Those that would have left as many count half.
 */
export function luckOf(pattern: number, partSizes: ReadonlyMap<number, number>, count: number): number {
  const left = partSizes.get(pattern);
  // A win beats every other answer, and ties only with itself.
  if (left === undefined) return Math.round((TOP_SCORE * (count - 0.5)) / count);
  const beaten = [...partSizes.values()].reduce((sum, size) => sum + (size * (Math.sign(size - left) + 1)) / 2, 0);
  return Math.round((TOP_SCORE * beaten) / count);
}
