import type { Budget } from './budget.js';
import { LegalGuesses, type Demands } from './legal-guesses.js';
import { PartTable, type Group } from './part-table.js';
import { countGuesses, type Position } from '../position.js';
import { Sieve } from './sieve.js';
import { usefulGuesses } from './useful-guesses.js';
import { joinWords, type WordSet } from '../word-set.js';

/** A guess with its score for some group. */
export interface Choice {
  guess: number;
  score: number;
}

const SMALL_GROUP = 16;
// Rough costs in nanoseconds, for the budget.
const WORK = { siftGuess: 500, buildCell: 18, scoreCell: 6, split: 1000, splitCell: 22, sieveCell: 0.18, scan: 3500 };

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

  guessOf(word: string): number {
    const guess = this.#table.guesses.words.indexOf(word);
    if (guess < 0) throw new RangeError(`"${word}" is not among this position's guesses.`);
    return guess;
  }

  /** Lowest for candidates, then rising through the tiers of the dictionary. */
  preferenceOf(guess: number): number {
    return this.#table.indexOfGuess[guess]!;
  }

  split(group: Group, guess: number): Group[] {
    this.#budget.spend(WORK.split + group.length * WORK.splitCell);
    return this.#table.split(group, guess);
  }

  demandsAfter(demands: Demands, guess: number, part: Group): Demands {
    return this.#legal.demandsAfter(demands, guess, this.#table.guessOfIndex[part[0]!]!);
  }

  /** A legal guess with the highest score, if that is above `toBeat`. */
  best(group: Group, demands: Demands, toBeat: number): Choice | null {
    // One of a small group's own words often tells it apart. Once those are scored, no other guess can score above the size.
    const isSmall = group.length <= SMALL_GROUP;
    let best = isSmall ? this.#bestMember(group, toBeat) : null;
    const ceiling = isSmall ? group.length : group.length + 1;
    this.#scan(group, demands, best?.score ?? toBeat, ceiling, (choice) => (best = choice).score);
    return best;
  }

  /** The legal guesses that score above `toBeat`, highest first. */
  rank(group: Group, demands: Demands, toBeat: number): Choice[] {
    const choices: Choice[] = [];
    this.#scan(group, demands, toBeat, group.length + 1, (choice) => {
      choices.push(choice);
      return toBeat;
    });
    return choices.sort((a, b) => b.score - a.score);
  }

  #bestMember(group: Group, toBeat: number): Choice | null {
    this.#budget.spend(group.length * group.length * WORK.scoreCell);
    let best: Choice | null = null;
    for (const member of group) {
      const guess = this.#table.guessOfIndex[member]!;
      const score = this.#table.scoreOf(group, guess);
      if (score > (best?.score ?? toBeat)) best = { guess, score };
      if (score > group.length) break;
    }
    return best;
  }

  /** Reports each legal guess that beats a score, until `found`, which returns the next to beat, reaches the ceiling. */
  #scan(group: Group, demands: Demands, first: number, ceiling: number, found: (choice: Choice) => number): void {
    if (first >= ceiling) return;
    const table = this.#table;
    this.#sieve.focusOn(group, this.#legal.meeting(demands));
    let guess = 0;
    let scored = 0;
    for (let toBeat = first; toBeat < ceiling; guess++) {
      const end = table.guessesAbove(toBeat);
      guess = this.#sieve.next(guess, end, toBeat);
      if (guess >= end) break;
      const score = table.scoreOf(group, guess);
      scored++;
      if (score > toBeat) toBeat = found({ guess, score });
    }
    this.#budget.spend(WORK.scan + group.length * (scored * WORK.scoreCell + guess * WORK.sieveCell));
  }
}
