import type { Budget } from './budget.js';
import { LegalGuesses, type Demands } from './legal-guesses.js';
import { PartTable, type Group } from './part-table.js';
import { countGuesses, type Position } from './position.js';
import { Sieve } from './sieve.js';
import { usefulGuesses } from './useful-guesses.js';
import { joinWords, type WordSet } from './word-set.js';

/** A guess for a group. Its score is the number of parts it makes, and one more if it may win. */
export interface Choice {
  guess: number;
  parts: number;
  score: number;
}

// Rough costs in nanoseconds, for the budget.
const WORK = { siftGuess: 500, buildCell: 18, countCell: 6, splitCell: 25, sieveCell: 0.18, scan: 2000 };

/** How the guesses of a position split groups of its candidates. All work is charged to the budget. */
export class Splitter {
  /** The played word as a guess, if there is one. It can be split by, but is never offered. */
  readonly played: number | undefined;
  readonly #table: PartTable;
  readonly #sieve: Sieve;
  readonly #legal: LegalGuesses;
  readonly #budget: Budget;

  constructor(position: Position, played: WordSet | undefined, budget: Budget) {
    const { candidates, rules } = position;
    budget.spend(countGuesses(position) * WORK.siftGuess);
    // The candidates come first, so that a candidate's number is also its index among the guesses.
    const guesses = joinWords(candidates, ...usefulGuesses(position), ...(played ? [played] : []));
    budget.spend(guesses.words.length * candidates.words.length * WORK.buildCell);
    this.#table = new PartTable(candidates, guesses, rules.rule);
    this.played = played && this.#table.guessOfIndex.at(-1);
    this.#sieve = new Sieve(this.#table);
    this.#legal = new LegalGuesses(this.#table.guesses, this.played, rules.hard ? candidates : null);
    this.#budget = budget;
  }

  wordOf(guess: number): string {
    return this.#table.guesses.words[guess]!;
  }

  /** Lowest for candidates, then rising through the tiers of the dictionary. */
  preferenceOf(guess: number): number {
    return this.#table.indexOfGuess[guess]!;
  }

  split(group: Group, guess: number): Group[] {
    this.#budget.spend(group.length * WORK.splitCell);
    return this.#table.split(group, guess);
  }

  demandsAfter(demands: Demands, guess: number, part: Group): Demands {
    return this.#legal.demandsAfter(demands, guess, this.#table.guessOfIndex[part[0]!]!);
  }

  /** A legal guess with the highest score, if that is above `toBeat`. */
  best(group: Group, demands: Demands, toBeat: number): Choice | null {
    let best: Choice | null = null;
    this.#scan(group, demands, toBeat, (choice) => (best = choice).score);
    return best;
  }

  /** The legal guesses that score above `toBeat`, highest first. */
  rank(group: Group, demands: Demands, toBeat: number): Choice[] {
    const choices: Choice[] = [];
    this.#scan(group, demands, toBeat, (choice) => {
      choices.push(choice);
      return toBeat;
    });
    return choices.sort((a, b) => b.score - a.score);
  }

  /** Reports each guess that beats a score, members of the group first. `found` returns the score to beat next. */
  #scan(group: Group, demands: Demands, first: number, found: (choice: Choice) => number): void {
    const table = this.#table;
    const size = group.length;
    let toBeat = first;
    let counted = 0;
    for (let at = 0; at < size && toBeat <= size; at++) {
      const guess = table.guessOfIndex[group[at]!]!;
      if (table.mostParts[guess]! < toBeat) continue;
      const parts = table.countParts(group, guess);
      counted++;
      if (parts >= toBeat) toBeat = found({ guess, parts, score: parts + 1 });
    }

    let guess = 0;
    if (toBeat < size) this.#sieve.focusOn(group, this.#legal.meeting(demands));
    for (; toBeat < size; guess++) {
      const end = table.guessesAbove(toBeat);
      guess = this.#sieve.next(guess, end, toBeat);
      if (guess >= end) break;
      const parts = table.countParts(group, guess);
      counted++;
      if (parts > toBeat) toBeat = found({ guess, parts, score: parts });
    }
    this.#budget.spend(WORK.scan + size * (counted * WORK.countCell + guess * WORK.sieveCell));
  }
}
