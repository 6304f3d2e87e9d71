import type { Rule } from '../game/feedback.js';
import type { Budget } from './budget.js';
import { isWinningPattern, patternLimit } from './facts.js';
import { buildPatternTable } from './pattern-table.js';
import type { WordSet } from './word-set.js';

/** Candidates by their number, ascending. */
export type Group = readonly number[];

/** Guesses that split some group, with those that make the most parts first. */
export interface Ranking {
  readonly guesses: Int32Array;
  /** How many parts each guess makes of that group, which is the most it can make of any subgroup. */
  readonly parts: Int32Array;
}

export interface Choice {
  guess: number;
  parts: number;
}

const LAST_STAMP = 2 ** 30;
// What it costs to move on to the next guess, and to sort a word into a list, as so many patterns read.
const GUESS_WORK = 3;
const SORTING_WORK = 25;

/** The inner loops of the search: how guesses split groups of candidates. */
export class Splitter {
  readonly #table: Uint16Array;
  readonly #width: number;
  readonly #length: number;
  readonly #budget: Budget;
  readonly #rows: Int32Array;
  /** For each pattern, the stamp of the last count that met it, which saves clearing between counts. */
  readonly #seen: Int32Array;
  readonly #partOf: Int32Array;
  #stamp = 0;

  constructor(candidates: WordSet, guesses: WordSet, rule: Rule, budget: Budget) {
    this.#table = buildPatternTable(candidates, guesses, rule);
    this.#width = guesses.words.length;
    this.#length = guesses.length;
    this.#budget = budget;
    this.#rows = new Int32Array(candidates.words.length);
    this.#seen = new Int32Array(patternLimit(guesses.length));
    this.#partOf = new Int32Array(patternLimit(guesses.length));
  }

  pattern(guess: number, candidate: number): number {
    return this.#table[candidate * this.#width + guess]!;
  }

  /** The groups that a guess can leave, largest first. A win leaves none. */
  split(group: Group, guess: number): Group[] {
    this.#budget.spend(group.length * SORTING_WORK);
    const stamp = ++this.#stamp;
    const parts: number[][] = [];
    for (const candidate of group) {
      const pattern = this.pattern(guess, candidate);
      if (this.#seen[pattern] === stamp) parts[this.#partOf[pattern]!]!.push(candidate);
      else if (!isWinningPattern(pattern, this.#length)) {
        this.#seen[pattern] = stamp;
        this.#partOf[pattern] = parts.push([candidate]) - 1;
      }
    }
    return parts;
  }

  /** The member of the group that splits it into the most parts. */
  bestMember(group: Group): Choice {
    this.#focusOn(group);
    const best: Choice = { guess: group[0]!, parts: 0 };
    let read = 0;
    for (const guess of group) {
      const parts = this.#countParts(group.length, guess);
      read += group.length;
      if (parts <= best.parts) continue;
      best.guess = guess;
      best.parts = parts;
      if (parts === group.length) break;
    }
    this.#budget.spend(read);
    return best;
  }

  /** The ranked guess that splits the group into the most parts, if any makes more than `toBeat`. */
  bestRanked(group: Group, { guesses, parts }: Ranking, toBeat: number): Choice | null {
    this.#focusOn(group);
    const size = group.length;
    let best: Choice | null = null;
    let at = 0;
    for (let most = toBeat; most < size && at < guesses.length && parts[at]! > most; at++) {
      const count = this.#countParts(size, guesses[at]!);
      if (count <= most) continue;
      most = count;
      best = { guess: guesses[at]!, parts: count };
    }
    this.#budget.spend(at * (size + GUESS_WORK));
    return best;
  }

  /** Ranks guesses for a group, and drops those that do not split it. */
  rank(group: Group, guesses: Int32Array): Ranking {
    this.#focusOn(group);
    const size = group.length;
    this.#budget.spend(guesses.length * (size + 2 * GUESS_WORK));
    const counts = new Int32Array(guesses.length);
    const ends = new Int32Array(size + 1);
    for (let at = 0; at < guesses.length; at++) ends[(counts[at] = this.#countParts(size, guesses[at]!))]!++;
    for (let parts = size - 1; parts >= 2; parts--) ends[parts]! += ends[parts + 1]!;

    const ranking = { guesses: new Int32Array(ends[2] ?? 0), parts: new Int32Array(ends[2] ?? 0) };
    for (let at = guesses.length - 1; at >= 0; at--) {
      const parts = counts[at]!;
      if (parts < 2) continue;
      const place = --ends[parts]!;
      ranking.guesses[place] = guesses[at]!;
      ranking.parts[place] = parts;
    }
    return ranking;
  }

  #focusOn(group: Group): void {
    for (let at = 0; at < group.length; at++) this.#rows[at] = group[at]! * this.#width;
    if (this.#stamp < LAST_STAMP / 2) return;
    this.#seen.fill(0);
    this.#stamp = 0;
  }

  #countParts(size: number, guess: number): number {
    const table = this.#table;
    const rows = this.#rows;
    const seen = this.#seen;
    const stamp = ++this.#stamp;
    let parts = 0;
    for (let at = 0; at < size; at++) {
      const pattern = table[(rows[at]! + guess) | 0]!;
      // The sign bit is set for a pattern that is new. A branch here would be mispredicted half the time.
      parts = (parts + ((seen[pattern]! - stamp) >>> 31)) | 0;
      seen[pattern] = stamp;
    }
    return parts;
  }
}
