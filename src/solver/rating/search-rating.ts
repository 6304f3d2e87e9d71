import { Budget } from '../search/budget.js';
import type { Position } from '../position.js';
import { masked, type Rating } from './rating.js';
import { Search } from '../search/search.js';
import type { WordSet } from '../word-set.js';

const FEW_CANDIDATES = 30;
const QUICK_WORK = 2e6;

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
