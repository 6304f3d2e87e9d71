import { factOf } from '../facts.js';
import type { WordSet } from '../word-set.js';

/** Confirmed facts that every later guess must keep, ascending. */
export type Demands = readonly number[];

/** Which guesses may be played within a search, as a bit for each. */
export class LegalGuesses {
  readonly #guesses: WordSet;
  readonly #playable: Int32Array;
  /** Under hard rules, the guesses that have each fact. A fact that rules no guess out has no entry. */
  readonly #holders = new Map<number, Int32Array>();
  readonly #legal: Int32Array;

  /** `barred` is a guess that is never legal. Only the facts of `candidates` can ever be demanded. */
  constructor(guesses: WordSet, barred: number | undefined, hardCandidates: WordSet | null) {
    this.#guesses = guesses;
    this.#playable = new Int32Array((guesses.words.length >> 5) + 1);
    this.#legal = this.#playable.slice();
    for (let guess = 0; guess < guesses.words.length; guess++) if (guess !== barred) setBit(this.#playable, guess);
    if (hardCandidates) this.#indexHolders(hardCandidates);
  }

  /** The demands after `guess`, if the answer is `answer`, which is a guess too. */
  demandsAfter(demands: Demands, guess: number, answer: number): Demands {
    if (this.#holders.size === 0) return demands;
    const all = [...demands];
    for (let bit = 0; bit < 2 * this.#guesses.length; bit++) {
      const fact = factOf(this.#guesses, guess, bit);
      const holders = this.#holders.get(fact);
      if (holders && hasBit(holders, answer) && !all.includes(fact)) all.push(fact);
    }
    return all.sort((a, b) => a - b);
  }

  /** The guesses that meet the demands. The next call overwrites the result. */
  meeting(demands: Demands): Int32Array {
    const legal = this.#legal;
    legal.set(this.#playable);
    for (const fact of demands) {
      const holders = this.#holders.get(fact)!;
      for (let block = 0; block < legal.length; block++) legal[block]! &= holders[block]!;
    }
    return legal;
  }

  #indexHolders(candidates: WordSet): void {
    const guesses = this.#guesses;
    const forEachFact = (set: WordSet, visit: (fact: number, word: number) => void): void => {
      for (let word = 0; word < set.words.length; word++) {
        for (let bit = 0; bit < 2 * set.length; bit++) visit(factOf(set, word, bit), word);
      }
    };
    forEachFact(candidates, (fact) => {
      if (!this.#holders.has(fact)) this.#holders.set(fact, new Int32Array(this.#playable.length));
    });
    forEachFact(guesses, (fact, guess) => {
      const holders = this.#holders.get(fact);
      if (holders) setBit(holders, guess);
    });
    for (const [fact, holders] of this.#holders) {
      if (this.#playable.every((bits, block) => (bits & ~holders[block]!) === 0)) this.#holders.delete(fact);
    }
  }
}

function setBit(bits: Int32Array, index: number): void {
  bits[index >> 5]! |= 1 << (index & 31);
}

function hasBit(bits: Int32Array, index: number): boolean {
  return (bits[index >> 5]! & (1 << (index & 31))) !== 0;
}
