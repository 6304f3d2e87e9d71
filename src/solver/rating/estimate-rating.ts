import { estimateMeans, promisingGuesses, type Means } from './estimate.js';
import type { Position } from '../position.js';
import { masked, type Rating } from './rating.js';
import { joinWords, toWordSet, type WordSet } from '../word-set.js';

const SHORTLIST = 200;
// The rated openers include the strongest, so any other is taken to be at least this far behind.
const LEAST_UNLISTED_LOSS = 0.02;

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
export function rateOpener(position: Position, count: number, played: WordSet, openers: Means): Rating {
  const guess = played.words[0]!;
  const listed = openers.get(guess);
  if (listed !== undefined) return compare(position, played, listed, openers);

  const [leader, leaderMean] = [...openers].reduce((a, b) => (b[1] < a[1] ? b : a));
  const pair = estimateMeans(joinWords(played, toWordSet([leader], played.length)), position, count);
  return compare(
    position,
    played,
    leaderMean + Math.max(pair.get(guess)! - pair.get(leader)!, LEAST_UNLISTED_LOSS),
    openers,
  );
}
