import type { Rule } from '../../game/feedback.js';
import { PartNumberer, WINNING_PART } from './part-numberer.js';
import { selectWords, type WordSet } from '../word-set.js';

/** Candidates by their number, ascending. */
export type Group = readonly number[];

const LAST_STAMP = 2 ** 30;

/**
 * Which part each candidate falls into under each guess. A guess's score for a group is the number of parts it makes,
 * and one more if it may win. Guesses are renumbered by their score for all the candidates, highest first.
 */
export class PartTable {
  readonly candidates: number;
  readonly guesses: WordSet;
  /** Each guess's index in the set that was given, and the reverse. */
  readonly indexOfGuess: Int32Array;
  readonly guessOfIndex: Int32Array;
  readonly #scores: Int32Array;
  readonly #cells: Uint16Array;
  readonly #guessesAbove: Int32Array;
  /** For each part, the stamp of the last scoring that met it, which saves clearing in between. */
  readonly #seen: Int32Array;
  #stamp = 0;

  constructor(candidates: WordSet, guesses: WordSet, rule: Rule) {
    const count = candidates.words.length;
    const numberer = new PartNumberer(candidates, rule);
    const cells = new Uint16Array(count * guesses.words.length);
    const scores = guesses.words.map((_, index) => numberer.writeRow(guesses, index, cells, index * count));

    const byScore = Array.from({ length: count + 2 }, (): number[] => []);
    scores.forEach((score, index) => byScore[score]!.push(index));
    const order: number[] = [];
    this.#guessesAbove = new Int32Array(byScore.length);
    for (let score = byScore.length - 1; score >= 0; score--) {
      this.#guessesAbove[score] = order.length;
      for (const index of byScore[score]!) order.push(index);
    }

    this.candidates = count;
    this.guesses = selectWords(guesses, order);
    this.indexOfGuess = new Int32Array(order);
    this.guessOfIndex = new Int32Array(order.length);
    order.forEach((index, guess) => (this.guessOfIndex[index] = guess));
    this.#scores = new Int32Array(order.map((index) => scores[index]!));
    this.#cells = cells;
    this.#seen = new Int32Array(count + 1);
  }

  /** How many guesses score above this for all the candidates. No later guess can do so for any group. */
  guessesAbove(score: number): number {
    return this.#guessesAbove[score] ?? 0;
  }

  /** The part of each candidate. */
  partsUnder(guess: number): Uint16Array {
    const row = this.indexOfGuess[guess]! * this.candidates;
    return this.#cells.subarray(row, row + this.candidates);
  }

  scoreOf(group: Group, guess: number): number {
    if (this.#stamp === LAST_STAMP) {
      this.#seen.fill(0);
      this.#stamp = 0;
    }
    const cells = this.#cells;
    const seen = this.#seen;
    const row = this.indexOfGuess[guess]! * this.candidates;
    const stamp = ++this.#stamp;
    let parts = 0;
    for (let at = 0; at < group.length; at++) {
      const part = cells[row + group[at]!]!;
      // The sign bit is set for a part that is new. A branch here would be mispredicted half the time.
      parts += (seen[part]! - stamp) >>> 31;
      seen[part] = stamp;
    }
    return seen[WINNING_PART] === stamp ? parts + 1 : parts;
  }

  /** The groups that a guess can leave. A win leaves none. */
  split(group: Group, guess: number): Group[] {
    const cells = this.#cells;
    const row = this.indexOfGuess[guess]! * this.candidates;
    const byPart = new Array<number[] | undefined>(this.#scores[guess]! + 1);
    const groups: Group[] = [];
    for (let at = 0; at < group.length; at++) {
      const candidate = group[at]!;
      const part = cells[row + candidate]!;
      const others = byPart[part];
      if (others) others.push(candidate);
      else if (part !== WINNING_PART) groups.push((byPart[part] = [candidate]));
    }
    return groups;
  }
}
