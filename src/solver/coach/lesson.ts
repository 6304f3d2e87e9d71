// Advice for people: a word that they know, and one true reason why it is better.
import type { Lesson } from '../analysis.js';
import { partSizes, withFamiliarWords } from '../position.js';
import { estimateMeans, promisingGuesses } from '../rating/estimate.js';
import { isMasked, type Rating } from '../rating/rating.js';
import { filterWords, joinWords, toWordSet } from '../word-set.js';
import type { Turn } from './replay.js';

/** A smaller saving is within the error of an estimate, or too small to learn from. From here on, a choice is only fair. */
const NOTABLE_SAVING = 0.095;
const CLEARLY_FEWER = 0.75;
const WORDS_TRIED = 150;
/** Among more words than this, the chance of winning at once is too small to give as a reason. */
const FEW_WORDS = 10;

/** The best familiar word, if it is notably better than the guess. Unless it is the best of all, that is an estimate. */
function findBetterWord(
  { position, played, before }: Turn,
  rating: Rating,
  isKnown: (word: string) => boolean,
): string | null {
  if (isKnown(rating.best)) return rating.best;

  const promising = promisingGuesses(withFamiliarWords(position), WORDS_TRIED);
  const { candidates } = position;
  const tried = candidates.words.length <= WORDS_TRIED ? joinWords(candidates, promising) : promising;
  const options = filterWords(tried, (index) => isKnown(tried.words[index]!));
  const means = estimateMeans(joinWords(played, options), position, before);
  const [best] = options.words.toSorted((a, b) => means.get(a)! - means.get(b)!);
  return best !== undefined && means.get(played.words[0]!)! - means.get(best)! >= NOTABLE_SAVING ? best : null;
}

/** How many words a guess leaves, summed over the candidates. */
function sumLeft(sizes: ReadonlyMap<number, number>): number {
  return [...sizes.values()].reduce((sum, size) => sum + size * size, 0);
}

export function lessonOf(turn: Turn, rating: Rating, isFamiliar: (word: string) => boolean): Lesson | null {
  const { position, played, before, guess } = turn;
  if (rating.expected - rating.bestExpected < NOTABLE_SAVING || isMasked(rating.best)) return null;
  const word = findBetterWord(turn, rating, (each) => isFamiliar(each) && !position.isBlocked(each));
  if (word === null) return { word: rating.best, why: 'rare' };

  const better = partSizes(position, toWordSet([word], played.length));
  const chosen = partSizes(position, played);
  const tellsApart = (sizes: ReadonlyMap<number, number>): boolean => [...sizes.values()].every((size) => size === 1);
  if (tellsApart(better) && !tellsApart(chosen)) return { word, why: 'tells-apart', words: before };
  const fits = (each: string): boolean => position.candidates.words.includes(each);
  if (before <= FEW_WORDS && fits(word) && !fits(guess)) return { word, why: 'might-win' };
  const share = sumLeft(better) / sumLeft(chosen);
  if (share > CLEARLY_FEWER) return { word, why: 'quicker' };
  return { word, why: 'leaves-fewer', percent: 5 * Math.floor(20 * (1 - share)) };
}
