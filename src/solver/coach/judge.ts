// Chooses the best means of rating a guess that the effort allows: the opener table, an exact search, a narrow one, or
// an estimate.
import type { Rules } from '../../game/rules.js';
import { countGuesses, startOf, type Position } from '../position.js';
import { rateAmongCandidates, rateByEstimate, rateBySearch, rateOpener, type Rating } from '../rating/rating.js';
import { Budget } from '../search/budget.js';
import type { Vocabulary } from '../vocabulary.js';
import type { WordSet } from '../word-set.js';
import { estimatedOpeners, listedOpeners } from './opener-table.js';

/** The work that one game may take, in the units of a budget. */
export interface Effort {
  exact: number;
  narrow: number;
}

/** A guess, as a set of one word, and what its player faced. */
export interface Move {
  played: WordSet;
  /** Of very many candidates, this holds only a sample. */
  position: Position;
  /** How many candidates there were. */
  before: number;
}

export const DEFAULT_EFFORT: Effort = { exact: 5e9, narrow: 180e6 };
const NARROW_BREADTH = 4;
// Beyond these, a search would only use up its budget, or too much memory.
const MAX_CANDIDATES = 1500;
const MAX_PATTERNS = 20_000_000;
/** Among more words than this, a search of the first turn would rarely finish. */
const MAX_OPENING_SEARCHED = 500;
/** Every game has a first turn, so one that cannot be proven must not take long to find that out. */
const OPENING_SHARE = 1 / 8;
/** Four letters tell so little that a turn which needs more than this share would not finish with all of it either. */
const FOUR_LETTER_SHARE = 1 / 5;

/** Rates the moves of one game, within one allowance of work. */
export class Judge {
  readonly #vocabulary: Vocabulary;
  readonly #rules: Rules;
  readonly #budgets: Record<keyof Effort | 'opening', Budget>;

  constructor(vocabulary: Vocabulary, rules: Rules, effort: Effort) {
    this.#vocabulary = vocabulary;
    this.#rules = rules;
    this.#budgets = {
      exact: new Budget((vocabulary.answers.length === 4 ? FOUR_LETTER_SHARE : 1) * effort.exact),
      opening: new Budget(OPENING_SHARE * effort.exact),
      narrow: new Budget(effort.narrow),
    };
  }

  rate(move: Move): Rating {
    const { position, before, played } = move;
    const isOpening = this.#isOpening(move);
    const listed = isOpening ? listedOpeners(this.#vocabulary, this.#rules) : null;
    const isTooLarge = isOpening && before > MAX_OPENING_SEARCHED;
    const exactly = isTooLarge ? null : this.#budgets[isOpening ? 'opening' : 'exact'];
    const searched = isTooLarge && listed ? null : this.#search(move, exactly);
    if (searched) return searched;
    const openers = isOpening ? (listed ?? estimatedOpeners(this.#vocabulary, this.#rules)) : null;
    if (!openers?.means.size) return rateByEstimate(position, before, played);
    // The table knows nothing of an answer from outside the list.
    const { words } = this.#vocabulary.answers;
    const isOnList = before === words.length && position.candidates.words.every((word, at) => word === words[at]);
    const proven = openers.proven && isOnList;
    return rateOpener(position, before, played, { ...openers, proven });
  }

  /** A position only ever shrinks, so one that has all answers and all guesses is still the opening one. */
  #isOpening({ before, position }: Move): boolean {
    const start = startOf(this.#vocabulary, this.#rules);
    const dictionaryOf = (each: Position): number => countGuesses(each) - each.candidates.words.length;
    return before >= start.candidates.words.length && dictionaryOf(position) === dictionaryOf(start);
  }

  /** `exactly` is the allowance for an exact search, if one is to be tried. */
  #search({ position, played, before }: Move, exactly: Budget | null): Rating | null {
    const quick = rateAmongCandidates(position, played);
    if (quick) return quick;
    if (before > MAX_CANDIDATES || before * countGuesses(position) > MAX_PATTERNS) return null;

    const exact = exactly?.attempt((budget) => rateBySearch(position, played, budget));
    if (exact) return { ...exact, proven: exact.proven && this.#vocabulary.complete };
    return this.#budgets.narrow.attempt((budget) => rateBySearch(position, played, budget, NARROW_BREADTH));
  }
}
