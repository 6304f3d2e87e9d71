import { isBlocked } from '../words/offensive.js';
import { estimateMeans, promisingGuesses } from './estimate.js';
import type { OpenerMeans } from './opener-table.js';
import type { Position } from './position.js';
import { masked, type Rating } from './rating.js';
import { joinWords, toWordSet, type WordSet } from './word-set.js';

const SHORTLIST = 200;
// The table holds every opener that is a match for its best, so any other is at least this far behind.
const LEAST_UNLISTED_LOSS = 0.02;

function compare(played: WordSet, expected: number, rivals: Iterable<readonly [string, number]>): Rating {
  const guess = played.words[0]!;
  let [best, bestExpected] = [isBlocked(guess) ? masked(played.length) : guess, expected];
  for (const [word, mean] of rivals) if (mean < bestExpected && !isBlocked(word)) [best, bestExpected] = [word, mean];
  // A wasted guess costs one guess, whatever the formula makes of it.
  return { expected: Math.min(expected, bestExpected + 1), best, bestExpected, proven: false };
}

/** Rates a guess without search. The position's candidates may be a sample of `count` words. */
export function rateByEstimate(position: Position, count: number, played: WordSet): Rating {
  const rivals = promisingGuesses(position, SHORTLIST);
  const [expected, ...means] = estimateMeans(
    joinWords(played, rivals),
    position.candidates,
    count,
    position.rules.rule,
  );
  return compare(
    played,
    expected!,
    means.map((mean, rival) => [rivals.words[rival]!, mean] as const),
  );
}

/** Rates a first guess by the table. One that it lacks is placed by its estimated distance from the table's best. */
export function rateOpener(position: Position, count: number, played: WordSet, openers: OpenerMeans): Rating {
  const listed = openers.get(played.words[0]!);
  if (listed !== undefined) return compare(played, listed, openers);

  const [leader, leaderMean] = [...openers].reduce((a, b) => (b[1] < a[1] ? b : a));
  const pair = joinWords(played, toWordSet([leader], played.length));
  const [ours, theirs] = estimateMeans(pair, position.candidates, count, position.rules.rule);
  return compare(played, leaderMean + Math.max(ours! - theirs!, LEAST_UNLISTED_LOSS), openers);
}
