import type { Rule } from '../game/feedback.js';
import { PartNumberer, WINNING_PART } from './part-numberer.js';
import { selectWords, type WordSet } from './word-set.js';

/** Candidates by their number, ascending. */
export type Group = readonly number[];

const LAST_STAMP = 2 ** 30;

/** Which part each candidate falls into under each guess. Guesses are renumbered: those that make most parts first. */
export class PartTable {
  readonly candidates: number;
  readonly guesses: WordSet;
  /** Each guess's index in the set that was given, and the reverse. */
  readonly indexOfGuess: Int32Array;
  readonly guessOfIndex: Int32Array;
  /** How many parts each guess makes of all the candidates, which is the most it can make of any group. */
  readonly mostParts: Int32Array;
  readonly #cells: Uint16Array;
  readonly #guessesAbove: Int32Array;
  /** For each part, the stamp of the last count that met it, which saves clearing between counts. */
  readonly #seen: Int32Array;
  #stamp = 0;

  constructor(candidates: WordSet, guesses: WordSet, rule: Rule) {
    const count = candidates.words.length;
    const numberer = new PartNumberer(candidates, rule);
    const cells = new Uint16Array(count * guesses.words.length);
    const parts = guesses.words.map((_, index) => numberer.writeRow(guesses, index, cells, index * count));

    const byParts = Array.from({ length: count + 1 }, (): number[] => []);
    parts.forEach((made, index) => byParts[made]!.push(index));
    const order: number[] = [];
    this.#guessesAbove = new Int32Array(count + 1);
    for (let made = count; made >= 0; made--) {
      this.#guessesAbove[made] = order.length;
      for (const index of byParts[made]!) order.push(index);
    }

    this.candidates = count;
    this.guesses = selectWords(guesses, order);
    this.indexOfGuess = new Int32Array(order);
    this.guessOfIndex = new Int32Array(order.length);
    order.forEach((index, guess) => (this.guessOfIndex[index] = guess));
    this.mostParts = new Int32Array(order.map((index) => parts[index]!));
    this.#cells = cells;
    this.#seen = new Int32Array(count + 1);
  }

  /** How many guesses make more than so many parts of all the candidates. */
  guessesAbove(parts: number): number {
    return this.#guessesAbove[parts]!;
  }

  /** The part of each candidate. */
  partsUnder(guess: number): Uint16Array {
    const row = this.indexOfGuess[guess]! * this.candidates;
    return this.#cells.subarray(row, row + this.candidates);
  }

  countParts(group: Group, guess: number): number {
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
    return parts;
  }

  /** The groups that a guess can leave. A win leaves none. */
  split(group: Group, guess: number): Group[] {
    const cells = this.#cells;
    const row = this.indexOfGuess[guess]! * this.candidates;
    const byPart = new Array<number[] | undefined>(this.mostParts[guess]! + 1);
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
