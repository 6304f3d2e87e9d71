// Rates a guess against the best one, by search where that is affordable and otherwise by estimate.
import type { TurnAnalysis } from '../analysis.js';
import type { Position } from '../position.js';
import { Budget } from '../search/budget.js';
import { Search } from '../search/search.js';
import { joinWords, toWordSet, type WordSet } from '../word-set.js';
import { estimateMeans, promisingGuesses, type Means } from './estimate.js';

/** How a guess compares with the best one. */
export type Rating = Pick<TurnAnalysis, 'expected' | 'best' | 'bestExpected' | 'proven'>;

/** Rated first guesses. If they are `proven`, their means are exact, and the least is that of the best legal word. */
export interface Openers {
  means: Means;
  proven: boolean;
}

const TOP_SCORE = 99;
export const FEW_CANDIDATES = 30;
const QUICK_WORK = 2e6;
const SHORTLIST = 200;
// The rated openers include the strongest, so any other is taken to be at least this far behind.
const LEAST_UNLISTED_LOSS = 0.02;

/** Stands in for a best guess that is blocked. */
function masked(length: number): string {
  return '?'.repeat(length);
}

export const isMasked = (word: string): boolean => word.startsWith('?');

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

/** Rates `played`, a set of one word, by search: exactly, unless a `breadth` is given. */
export function rateBySearch(position: Position, played: WordSet, budget: Budget, breadth = Infinity): Rating {
  const { isBlocked } = position;
  const search = new Search(position, { played, budget, breadth });
  const playedTotal = search.playedTotal();
  const leastTotal = Math.min(search.leastTotal(playedTotal), playedTotal);
  const count = position.candidates.words.length;
  const suggest = (total: number): string | undefined => search.firstGuessWithin(total, (word) => !isBlocked(word));
  const rate = (best: string, total: number): Rating => ({
    expected: playedTotal / count,
    best,
    bestExpected: total / count,
    // Where only a blocked word reaches the least total, the suggestion is not the best guess.
    proven: breadth === Infinity && total === leastTotal,
  });

  for (let total = leastTotal; total < playedTotal; total++) {
    const best = suggest(total);
    if (best) return rate(best, total);
  }
  // With only blocked words left, a guess that cannot win must not pass for the best.
  if (leastTotal < playedTotal && position.candidates.words.every(isBlocked))
    return rate(masked(played.length), leastTotal);
  const guess = played.words[0]!;
  return rate(isBlocked(guess) ? (suggest(playedTotal) ?? masked(played.length)) : guess, playedTotal);
}

/** An exact rating from the candidates alone, which is enough for most late turns. Null if the dictionary is needed. */
export function rateAmongCandidates(position: Position, played: WordSet): Rating | null {
  const count = position.candidates.words.length;
  if (count > FEW_CANDIDATES || position.isBlocked(played.words[0]!)) return null;
  const rating = new Budget(QUICK_WORK).attempt((budget) => rateBySearch({ ...position, tiers: [] }, played, budget));
  // A word that cannot win has a total of at least 2n. It helps only in a part of three or more that the candidates
  // fail to split, and such a part would put the played guess above 2n + 2.
  return rating && rating.bestExpected <= 2 && rating.expected <= (2 * count + 2) / count ? rating : null;
}

/** A last guess can only win or lose, so any word that fits is as good as another. A loss counts one more guess. */
export function rateLastGuess({ candidates, isBlocked }: Position, count: number, played: WordSet): Rating {
  const guess = played.words[0]!;
  const fits = candidates.words.includes(guess);
  const best = (fits ? [guess, ...candidates.words] : candidates.words).find((word) => !isBlocked(word));
  const bestExpected = 2 - 1 / count;
  return { expected: fits ? bestExpected : 2, best: best ?? masked(played.length), bestExpected, proven: true };
}

function compare({ isBlocked }: Position, played: WordSet, expected: number, rivals: Means): Rating {
  const guess = played.words[0]!;
  let best = isBlocked(guess) ? masked(played.length) : guess;
  let bestExpected = expected;
  for (const [word, mean] of rivals) {
    if (mean >= bestExpected || isBlocked(word)) continue;
    best = word;
    bestExpected = mean;
  }
  // A wasted guess costs one guess, whatever the formula makes of it.
  return { expected: Math.min(expected, bestExpected + 1), best, bestExpected, proven: false };
}

/** Rates a guess without search. The position's candidates may be a sample of `count` words. */
export function rateByEstimate(position: Position, count: number, played: WordSet): Rating {
  const means = estimateMeans(joinWords(played, promisingGuesses(position, SHORTLIST)), position, count);
  return compare(position, played, means.get(played.words[0]!)!, means);
}

/** Rates a first guess among rated openers. One that they lack is placed by its estimated distance from their best. */
export function rateOpener(position: Position, count: number, played: WordSet, { means, proven }: Openers): Rating {
  const guess = played.words[0]!;
  const [leader, leaderMean] = [...means].reduce((a, b) => (b[1] < a[1] ? b : a));
  const listed = means.get(guess);
  if (listed !== undefined) {
    const rating = compare(position, played, listed, means);
    return { ...rating, proven: proven && rating.bestExpected === leaderMean };
  }

  const pair = estimateMeans(joinWords(played, toWordSet([leader], played.length)), position, count);
  const loss = Math.max(pair.get(guess)! - pair.get(leader)!, LEAST_UNLISTED_LOSS);
  return compare(position, played, leaderMean + loss, means);
}
