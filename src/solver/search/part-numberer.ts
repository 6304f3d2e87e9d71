import type { Rule } from '../../game/feedback.js';
import { confirmableFacts, factOf, isWinningPattern, patternLimit } from '../facts.js';
import type { WordSet } from '../word-set.js';

/** The number of the part that holds the guess itself. Others count from 1. */
export const WINNING_PART = 0;

// A prime above any count of candidates, so that stepping by it visits each of them once, in a scattered order.
const SCATTER = 65_537;

/** For each fact, the candidates that would confirm it. */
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

/** Numbers the parts that each of many guesses makes of one set of candidates. */
export class PartNumberer {
  readonly #holders: Map<number, Int32Array>;
  /** Parts are numbered as they are met. In a scattered order the large ones tend to come first, and so get numbers of their own in the sieve. */
  readonly #order: Int32Array;
  readonly #patterns: Int32Array;
  /** The last serial given to each pattern. Serials run on from guess to guess, which saves clearing. */
  readonly #serials: Int32Array;
  #lastSerial = 0;

  constructor(candidates: WordSet, rule: Rule) {
    const count = candidates.words.length;
    this.#holders = indexHolders(candidates, rule);
    this.#order = Int32Array.from({ length: count }, (_, step) => (step * SCATTER) % count);
    this.#patterns = new Int32Array(count);
    this.#serials = new Int32Array(patternLimit(candidates.length));
  }

  /** Writes each candidate's part to `cells` from `row` on, and returns the guess's score. */
  writeRow(guesses: WordSet, guess: number, cells: Uint16Array, row: number): number {
    const patterns = this.#patternsOf(guesses, guess);
    const order = this.#order;
    const serials = this.#serials;
    const { length } = guesses;
    const base = this.#lastSerial;
    let last = base;
    let wins = 0;
    for (let step = 0; step < order.length; step++) {
      const candidate = order[step]!;
      const pattern = patterns[candidate]!;
      // The mask is all ones for a new pattern, and otherwise zero. A branch here would be mispredicted too often.
      const isNew = (serials[pattern]! - base - 1) >> 31;
      last = (last - isNew) | 0;
      const serial = (serials[pattern]! & ~isNew) | (last & isNew);
      serials[pattern] = serial;
      cells[row + candidate] = serial - base;
      if (isWinningPattern(pattern, length)) {
        cells[row + candidate] = WINNING_PART;
        wins = 1;
      }
    }
    this.#lastSerial = last;
    return last - base + wins;
  }

  /** Only the bits that are set cost any time, and most are not. */
  #patternsOf(guesses: WordSet, guess: number): Int32Array {
    const patterns = this.#patterns.fill(0);
    for (let bit = 0; bit < 2 * guesses.length; bit++) {
      const holders = this.#holders.get(factOf(guesses, guess, bit));
      if (!holders) continue;
      for (let at = 0; at < holders.length; at++) patterns[holders[at]!]! |= 1 << bit;
    }
    return patterns;
  }
}
