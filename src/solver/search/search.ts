// A total is the number of guesses needed to finish, summed over all candidates. For n candidates, a guess has a total
// of at least 3n less its score (see part-table.ts): each candidate takes this guess, the first of each part one
// more, and the rest two.
// A search is given a limit, and has to be exact only about totals below it.
import { Budget } from './budget.js';
import type { Demands } from './legal-guesses.js';
import type { Group } from './part-table.js';
import type { Position } from '../position.js';
import { Splitter, type Choice } from './splitter.js';
import type { WordSet } from '../word-set.js';

/** The total of a group that cannot be finished in the guesses left. */
export const IMPOSSIBLE = 1 << 22;
const NO_CAP = 0xffff;
const NO_GUESS = -1;
const MAX_MEMO_ENTRIES = 500_000;

/** One of several searches that divide a position's first guesses among them. The lowest of their totals is the position's. */
export interface Share {
  index: number;
  count: number;
}

interface SearchOptions {
  /** How many guesses are left, two or more. No cap by default. */
  guessesLeft?: number;
  /** Try only so many guesses for each group. A total is then achievable, but may not be the least. */
  breadth?: number;
  /** A set of one word, to be rated as the first guess. It need not be in the dictionary. */
  played?: WordSet;
  share?: Share;
  budget?: Budget;
}

/** What has been learnt about a group. */
interface Knowledge {
  /** The total is at least this. */
  bound: number;
  exact: boolean;
  /** The guess with the highest score, once that is known. */
  favourite: number;
}

interface Node {
  group: Group;
  guessesLeft: number;
  demands: Demands;
  known: Knowledge;
}

/** Memoised branch and bound for the least total of a position. */
export class Search {
  readonly #splitter: Splitter;
  readonly #breadth: number;
  readonly #share: Share | undefined;
  readonly #memo = new Map<string, Knowledge>();
  readonly #root: Node;

  constructor(position: Position, options: SearchOptions = {}) {
    const { guessesLeft = NO_CAP, breadth = Infinity, played, share, budget = new Budget() } = options;
    this.#splitter = new Splitter(position, played, budget);
    this.#breadth = breadth;
    this.#share = share;
    this.#root = this.#nodeFor([...position.candidates.words.keys()], guessesLeft, []);
  }

  /** The least total. If that is `limit` or more, the result is only some number of `limit` or more. */
  leastTotal(limit = IMPOSSIBLE): number {
    return this.#solve(this.#root, limit);
  }

  /** The least total that starts with the played word. */
  playedTotal(): number {
    const { played } = this.#splitter;
    if (played === undefined) throw new TypeError('This search was given no played word.');
    return this.#try(this.#root, played, IMPOSSIBLE);
  }

  /** The first guesses that could be best, those that make the most parts first. */
  firstGuesses(): string[] {
    return this.#hopefuls(this.#root, IMPOSSIBLE).map(({ guess }) => this.#splitter.wordOf(guess));
  }

  /** The least total that starts with one of `firstGuesses`. If that is `limit` or more, it is only some such number. */
  totalAfter(word: string, limit = IMPOSSIBLE): number {
    return this.#try(this.#root, this.#splitter.guessOf(word), limit);
  }

  /** The most preferred first guess that is `acceptable` and has a total of `total` or less. */
  firstGuessWithin(total: number, acceptable: (word: string) => boolean): string | undefined {
    const splitter = this.#splitter;
    const found = this.#hopefuls(this.#root, total + 1)
      .map(({ guess }) => guess)
      .sort((a, b) => splitter.preferenceOf(a) - splitter.preferenceOf(b))
      .find((guess) => this.#try(this.#root, guess, total + 1) <= total && acceptable(splitter.wordOf(guess)));
    return found === undefined ? undefined : splitter.wordOf(found);
  }

  #solve(node: Node, limit: number): number {
    const { group, known } = node;
    this.#lookAhead(node, limit);
    if (known.exact || known.bound >= limit) return known.bound;

    let best = Math.min(limit, this.#try(node, known.favourite, limit));
    if (best > known.bound) {
      const share = node === this.#root ? this.#share : undefined;
      for (const [place, { guess, score }] of this.#hopefuls(node, best).entries()) {
        if (share && place % share.count !== share.index) continue;
        if (3 * group.length - score >= best || best <= known.bound) break;
        best = Math.min(best, this.#try(node, guess, best));
      }
    }
    known.exact = best < limit;
    known.bound = best;
    return best;
  }

  /** The guesses whose bound is below `limit`, most promising first. */
  #hopefuls(node: Node, limit: number): Choice[] {
    return this.#splitter.rank(node.group, node.demands, scoreToBeat(node, limit)).slice(0, this.#breadth);
  }

  /** Raises a group's bound to that of its favourite guess, or to `limit` if that comes first. */
  #lookAhead(node: Node, limit: number): void {
    const { group, known } = node;
    if (known.exact || known.favourite !== NO_GUESS || known.bound >= limit) return;

    const favourite = this.#splitter.best(group, node.demands, scoreToBeat(node, limit));
    if (!favourite) {
      known.bound = limit;
      return;
    }
    known.bound = Math.max(known.bound, 3 * group.length - favourite.score);
    known.favourite = favourite.guess;
    // Such a score leaves no part of more than two words, and those meet the bound if there are guesses left for them.
    known.exact = favourite.score >= group.length && node.guessesLeft > 2;
  }

  /** The least total that starts with `guess`, if it is below `limit`. */
  #try(node: Node, guess: number, limit: number): number {
    const guessesLeft = node.guessesLeft === NO_CAP ? NO_CAP : node.guessesLeft - 1;
    const large: Group[] = [];
    let total = node.group.length;
    for (const part of this.#splitter.split(node.group, guess)) {
      if (guessesLeft < 2 && part.length > 1) return IMPOSSIBLE;
      total += lowestTotal(part);
      if (part.length > 2) large.push(part);
    }

    // Every part gets a cheap bound first, since those rule out most guesses. A large part's bound can rise the most.
    const children: Node[] = [];
    for (const part of large.sort((a, b) => b.length - a.length)) {
      if (total >= limit) return total;
      const child = this.#nodeFor(part, guessesLeft, this.#splitter.demandsAfter(node.demands, guess, part));
      const others = total - lowestTotal(part);
      this.#lookAhead(child, limit - others);
      total = others + child.known.bound;
      children.push(child);
    }
    for (const child of children) {
      if (total >= limit) return total;
      const others = total - child.known.bound;
      total = others + this.#solve(child, limit - others);
    }
    return total;
  }

  #nodeFor(group: Group, guessesLeft: number, demands: Demands): Node {
    const key = String.fromCharCode(guessesLeft, group.length, ...group) + demands.join();
    let known = this.#memo.get(key);
    if (!known) {
      if (this.#memo.size >= MAX_MEMO_ENTRIES) this.#memo.clear();
      known = { bound: lowestTotal(group), exact: group.length <= 2, favourite: NO_GUESS };
      this.#memo.set(key, known);
    }
    return { group, guessesLeft, demands, known };
  }
}

/** The least total of a position. Most small ones are solved without the cost of sifting the dictionary. */
export function leastTotal(position: Position, options: SearchOptions): number {
  // A word that cannot win has a total of at least this.
  const outsiderTotal = 2 * position.candidates.words.length;
  const total = new Search({ ...position, tiers: [] }, { ...options, share: undefined }).leastTotal(outsiderTotal + 1);
  return total <= outsiderTotal ? total : new Search(position, options).leastTotal();
}

/** One candidate is found at once, and each other one with the next guess. */
function lowestTotal(group: Group): number {
  return 2 * group.length - 1;
}

/** A guess that does not score above this cannot have a total below `limit`. */
function scoreToBeat({ group, guessesLeft }: Node, limit: number): number {
  // With two guesses left, the first must tell every candidate apart. Otherwise it must at least split them.
  return Math.max(3 * group.length - limit, guessesLeft > 2 ? 1 : group.length - 1);
}
