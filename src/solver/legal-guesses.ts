import type { Budget } from './budget.js';
import { factOf } from './facts.js';
import type { Ranking } from './splitter.js';
import type { WordSet } from './word-set.js';

/** Confirmed facts that every later guess must keep, ascending. */
export type Demands = readonly number[];

/** Hard rules within a search. */
export class LegalGuesses {
  readonly #guesses: WordSet;
  readonly #budget: Budget;
  /** One bit for each guess that has the fact; null if all of them have it. */
  readonly #holders = new Map<number, Int32Array | null>();
  readonly #legal: Int32Array;

  constructor(guesses: WordSet, budget: Budget) {
    this.#guesses = guesses;
    this.#budget = budget;
    this.#legal = new Int32Array((guesses.words.length >> 5) + 1);
  }

  /** The demands once `guess` has been given `pattern`. Those that rule nothing out are omitted. */
  demandsAfter(demands: Demands, guess: number, pattern: number): Demands {
    const all = [...demands];
    for (let bit = 0; pattern >> bit !== 0; bit++) {
      if (((pattern >> bit) & 1) === 0) continue;
      const fact = factOf(this.#guesses, guess, bit);
      if (this.#holdersOf(fact) && !all.includes(fact)) all.push(fact);
    }
    return all.sort((a, b) => a - b);
  }

  /** The ranked guesses that meet the demands. */
  narrow(ranking: Ranking, demands: Demands): Ranking {
    if (demands.length === 0) return ranking;
    this.#budget.spend(ranking.guesses.length + demands.length * this.#legal.length);
    const legal = this.#legal.fill(-1);
    for (const fact of demands) {
      const holders = this.#holdersOf(fact)!;
      for (let block = 0; block < legal.length; block++) legal[block]! &= holders[block]!;
    }

    const places: number[] = [];
    for (let at = 0; at < ranking.guesses.length; at++) {
      const guess = ranking.guesses[at]!;
      if ((legal[guess >> 5]! >> guess) & 1) places.push(at);
    }
    const narrowed = { guesses: new Int32Array(places.length), parts: new Int32Array(places.length) };
    for (let at = 0; at < places.length; at++) {
      narrowed.guesses[at] = ranking.guesses[places[at]!]!;
      narrowed.parts[at] = ranking.parts[places[at]!]!;
    }
    return narrowed;
  }

  #holdersOf(fact: number): Int32Array | null {
    const known = this.#holders.get(fact);
    if (known !== undefined) return known;

    const guesses = this.#guesses;
    this.#budget.spend(guesses.codes.length);
    const holders = new Int32Array(this.#legal.length);
    let count = 0;
    for (let guess = 0; guess < guesses.words.length; guess++) {
      for (let bit = 0; bit < 2 * guesses.length; bit++) {
        if (factOf(guesses, guess, bit) !== fact) continue;
        holders[guess >> 5]! |= 1 << guess;
        count++;
      }
    }
    const result = count === guesses.words.length ? null : holders;
    this.#holders.set(fact, result);
    return result;
  }
}
