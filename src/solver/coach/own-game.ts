// The game that the coach itself would have played. It knows no more of the word than each hint tells it.
import { MAX_ADVERSARIAL_GUESSES } from '../../game/rules.js';
import { patternsOf } from '../facts.js';
import { advance, sampled, withFamiliarWords, type Position } from '../position.js';
import { FEW_CANDIDATES, isMasked, rateByEstimate } from '../rating/rating.js';
import { selectWords, toWordSet, type WordSet } from '../word-set.js';
import type { Judge } from './judge.js';

/** The early moves, which are the costly ones and few. They are kept by their list of answers, then by rules and hints. */
const books = new WeakMap<WordSet, Map<string, string>>();
const MOVES_IN_BOOK = 2;

function bestGuess(faced: Position, judge: Judge): string {
  const position = sampled(faced);
  const before = faced.candidates.words.length;
  // A rating compares some guess with the best, and the stronger that guess is, the less there is to search.
  const first = selectWords(position.candidates, [0]);
  const likely = before > FEW_CANDIDATES ? rateByEstimate(position, before, first).best : null;
  const played = likely === null || isMasked(likely) ? first : toWordSet([likely], first.length);
  return judge.rate({ position, before, played }).best;
}

type WordTest = (word: string) => boolean;

/** Only the whole dictionary has a table of openers, so the best familiar one is otherwise estimated. */
function bestOpener(start: Position, judge: Judge, isFamiliar: WordTest): string {
  const best = bestGuess(start, judge);
  if (isFamiliar(best)) return best;
  const { candidates } = start;
  return rateByEstimate(sampled(withFamiliarWords(start)), candidates.words.length, selectWords(candidates, [0])).best;
}

/**
 * It keeps to familiar words, since a player learns nothing from one that they have never met. `newJudge` gives each
 * move an allowance of its own, so that a move does not depend on which were known before.
 */
export function playOwnGame(word: string, start: Position, newJudge: () => Judge, isFamiliar: WordTest): string[] {
  const { candidates, rules } = start;
  const answer = toWordSet([word], candidates.length);
  const book = books.get(candidates) ?? new Map<string, string>();
  books.set(candidates, book);
  const choose = (position: Position): string =>
    position === start ? bestOpener(start, newJudge(), isFamiliar) : bestGuess(withFamiliarWords(position), newJudge());

  const guesses: string[] = [];
  let hints = `${rules.rule} ${rules.hard}`;
  for (let position = start; guesses.at(-1) !== word && guesses.length < MAX_ADVERSARIAL_GUESSES;) {
    const guess = position.candidates.words.length === 1 ? word : (book.get(hints) ?? choose(position));
    // Only a blocked word would do, and the coach names none.
    if (isMasked(guess)) return [];
    if (guesses.length < MOVES_IN_BOOK) book.set(hints, guess);
    guesses.push(guess);
    const played = toWordSet([guess], candidates.length);
    const pattern = patternsOf(played, 0, answer, rules.rule)[0]!;
    position = advance(position, played, pattern);
    hints += ` ${pattern}`;
  }
  return guesses.at(-1) === word ? guesses : [];
}
