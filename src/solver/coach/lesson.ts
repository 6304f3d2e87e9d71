// Advice for people: a word that they know, and one true reason why it is better.
import type { Pack } from '../../words/pack.js';
import { holds } from '../../words/sorted-words.js';
import type { Lesson } from '../analysis.js';
import { patternsOf } from '../facts.js';
import { partSizes, type Position } from '../position.js';
import { estimateMeans, promisingGuesses } from '../rating/estimate.js';
import type { Rating } from '../rating/rating.js';
import { filterWords, joinWords, toWordSet, type WordSet } from '../word-set.js';
import type { Turn } from './replay.js';

/** A smaller saving is within the error of an estimate, or too small to learn from. */
const NOTABLE_SAVING = 0.1;
const CLEARLY_FEWER = 0.75;
const WORDS_TRIED = 150;
const MOST_TOLD_APART = 4;
/** Among more words than this, the chance of winning at once is too small to give as a reason. */
const FEW_WORDS = 10;

/** The best familiar word, if it is notably better than the guess. Unless it is the best of all, that is an estimate. */
function findBetterWord(
  { position, played, before }: Turn,
  rating: Rating,
  isKnown: (word: string) => boolean,
): string | null {
  if (rating.expected - rating.bestExpected < NOTABLE_SAVING) return null;
  if (isKnown(rating.best)) return rating.best;

  const known = (set: WordSet): WordSet => filterWords(set, (index) => isKnown(set.words[index]!));
  const promising = promisingGuesses({ ...position, tiers: position.tiers.map(known) }, WORDS_TRIED);
  const { candidates } = position;
  const options = known(candidates.words.length <= WORDS_TRIED ? joinWords(candidates, promising) : promising);
  const means = estimateMeans(joinWords(played, options), position, before);
  const [best] = options.words.toSorted((a, b) => means.get(a)! - means.get(b)!);
  return best !== undefined && means.get(played.words[0]!)! - means.get(best)! >= NOTABLE_SAVING ? best : null;
}

function meanLeft(position: Position, guess: WordSet, before: number): number {
  const { length } = position.candidates.words;
  return ([...partSizes(position, guess).values()].reduce((sum, size) => sum + size * size, 0) * before) / length ** 2;
}

export function lessonOf(turn: Turn, rating: Rating, sortedAnswers: readonly string[], pack: Pack): Lesson | null {
  const { position, played, before, after, remaining, guess } = turn;
  const isFamiliar = (each: string): boolean => holds(sortedAnswers, each) || pack.isFamiliar(each);
  const word = findBetterWord(turn, rating, (each) => isFamiliar(each) && !position.isBlocked(each));
  if (word === null) return null;
  const better = toWordSet([word], played.length);

  if (after > 1 && after <= MOST_TOLD_APART && remaining.length === after) {
    const patterns = patternsOf(better, 0, toWordSet(remaining, played.length), position.rules.rule).slice(0, after);
    if (new Set(patterns).size === after) return { word, why: 'tells-apart', words: remaining };
  }
  const fits = (each: string): boolean => position.candidates.words.includes(each);
  if (before <= FEW_WORDS && fits(word) && !fits(guess)) return { word, why: 'might-win' };
  const left = Math.round(meanLeft(position, better, before));
  const instead = Math.round(meanLeft(position, played, before));
  if (left > 0 && left <= CLEARLY_FEWER * instead) return { word, why: 'leaves-fewer', left, instead };
  return { word, why: 'quicker' };
}
