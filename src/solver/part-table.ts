import type { Rule } from '../game/feedback.js';
import { confirmableFacts, factOf, patternLimit } from './facts.js';
import { selectWords, type WordSet } from './word-set.js';

/** Candidates by their number, ascending. */
export type Group = readonly number[];

/** The number of the part that holds the guess itself. */
export const WINNING_PART = 0;

const NO_HOLDERS = new Int32Array();
// A prime above any count of candidates, so that stepping by it visits each of them once, in a scattered order.
const SCATTER = 65_537;

function indexHolders(candidates: WordSet, rule: Rule): Map<number, Int32Array> {
  const holders = new Map<number, number[]>();
  for (let candidate = 0; candidate < candidates.words.length; candidate++) {
    for (const fact of confirmableFacts(candidates, candidate, rule)) {
      const known = holders.get(fact);
      if (known) known.push(candidate);
      else holders.set(fact, [candidate]);
    }
  }
  return new Map([...holders].map(([fact, list]) => [fact, Int32Array.from(list)]));
}

/** Fills a row for each guess with the parts of the candidates, and returns how many parts each guess makes. */
function fillRows(cells: Uint16Array, candidates: WordSet, guesses: WordSet, rule: Rule): Int32Array {
  const count = candidates.words.length;
  const holders = indexHolders(candidates, rule);
  // Parts are numbered as they are met. In a scattered order the large ones come first, which sharpens the sieve.
  const order = Int32Array.from({ length: count }, (_, step) => (step * SCATTER) % count);
  const win = (1 << guesses.length) - 1;
  const patterns = new Int32Array(count);
  const metBy = new Int32Array(patternLimit(guesses.length)).fill(-1);
  const partOf = new Int32Array(metBy.length);

  return Int32Array.from(guesses.words, (_, guess) => {
    patterns.fill(0);
    for (let bit = 0; bit < 2 * guesses.length; bit++) {
      const list = holders.get(factOf(guesses, guess, bit)) ?? NO_HOLDERS;
      for (let at = 0; at < list.length; at++) patterns[list[at]!]! |= 1 << bit;
    }
    let parts = 0;
    let wins = 0;
    for (let step = 0; step < count; step++) {
      const candidate = order[step]!;
      const pattern = patterns[candidate]!;
      if (metBy[pattern] !== guess) {
        metBy[pattern] = guess;
        if ((pattern & win) === win) [partOf[pattern], wins] = [WINNING_PART, 1];
        else partOf[pattern] = ++parts;
      }
      cells[guess * count + candidate] = partOf[pattern]!;
    }
    return parts + wins;
  });
}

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
  readonly #making: Int32Array;
  /** For each part, the stamp of the last count that met it, which saves clearing between counts. */
  readonly #seen: Float64Array;
  #stamp = 0;

  constructor(candidates: WordSet, guesses: WordSet, rule: Rule) {
    this.candidates = candidates.words.length;
    this.#cells = new Uint16Array(this.candidates * guesses.words.length);
    const parts = fillRows(this.#cells, candidates, guesses, rule);

    const byParts = Array.from({ length: this.candidates + 1 }, (): number[] => []);
    parts.forEach((count, index) => byParts[count]!.push(index));
    const order: number[] = [];
    this.#making = new Int32Array(byParts.length);
    for (let count = this.candidates; count > 0; count--) {
      this.#making[count] = order.length;
      for (const index of byParts[count]!) order.push(index);
    }
    this.#making[0] = order.length;
    this.guesses = selectWords(guesses, order);
    this.indexOfGuess = Int32Array.from(order);
    this.guessOfIndex = new Int32Array(order.length);
    this.indexOfGuess.forEach((index, guess) => (this.guessOfIndex[index] = guess));
    this.mostParts = this.indexOfGuess.map((index) => parts[index]!);
    this.#seen = new Float64Array(this.candidates + 1);
  }

  /** How many guesses make more than so many parts of all the candidates. */
  guessesAbove(parts: number): number {
    return this.#making[Math.min(parts, this.candidates)]!;
  }

  /** The part of each candidate. */
  partsUnder(guess: number): Uint16Array {
    const row = this.indexOfGuess[guess]! * this.candidates;
    return this.#cells.subarray(row, row + this.candidates);
  }

  countParts(group: Group, guess: number): number {
    const cells = this.#cells;
    const seen = this.#seen;
    const row = this.indexOfGuess[guess]! * this.candidates;
    const stamp = ++this.#stamp;
    let parts = 0;
    for (let at = 0; at < group.length; at++) {
      const part = cells[row + group[at]!]!;
      // A branch here would be mispredicted half the time.
      parts += +(seen[part] !== stamp);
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
