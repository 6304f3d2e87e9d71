// A total is the number of guesses needed to finish, summed over all candidates. A guess that splits n candidates
// into k parts has a total of at least 3n - k, less one if it may win: each takes this guess, and all but one of
// each part take two more. A search is given a limit, and only has to be exact about totals below it.
import { Budget } from './budget.js';
import { LegalGuesses, type Demands } from './legal-guesses.js';
import { countGuesses, type Position } from './position.js';
import { Splitter, type Group, type Ranking } from './splitter.js';
import { usefulGuesses } from './useful-guesses.js';
import { joinWords, type WordSet } from './word-set.js';

/** The total of a group that cannot be finished in the guesses left. Small enough to add up as an integer. */
export const IMPOSSIBLE = 1 << 24;
const NO_CAP = 0xffff;
const NO_GUESS = -1;
// What it costs to sift and index one guess, as so many patterns read.
const SETUP_WORK = 100;
const MAX_MEMO_ENTRIES = 1_000_000;

export interface SearchOptions {
  /** How many guesses are left, two or more. No cap by default. */
  guessesLeft?: number;
  /** Try only so many guesses for each group. Totals can then be reached, but may not be the least. */
  breadth?: number;
  /** A further word to make a column for, which comes last. It is never played later in the game. */
  played?: WordSet;
  budget?: Budget;
}

/** What has been learnt about a group. */
interface Knowledge {
  /** The total is at least this. */
  bound: number;
  exact: boolean;
  /** The guess that makes the most parts, once that is known. */
  favourite: number;
}

interface Node {
  group: Group;
  guessesLeft: number;
  demands: Demands;
  /** Every guess worth a try here, as ranked for an ancestor. */
  inherited: Ranking;
  known: Knowledge;
}

/** Memoised branch and bound for the least total of a position. */
export class Search {
  /** The candidates, then the useful dictionary words by tier, then the played word. Guesses are numbered by it. */
  readonly guesses: WordSet;
  readonly #splitter: Splitter;
  readonly #legal: LegalGuesses | null;
  readonly #breadth: number;
  readonly #budget: Budget;
  readonly #memo = new Map<string, Knowledge>();
  readonly #root: Node;

  constructor(position: Position, options: SearchOptions = {}) {
    const { guessesLeft = NO_CAP, breadth = Infinity, played, budget = new Budget() } = options;
    const { candidates, rules } = position;
    budget.spend(countGuesses(position) * SETUP_WORK);
    const playable = joinWords(candidates, ...usefulGuesses(position));
    this.guesses = played ? joinWords(playable, played) : playable;
    this.#splitter = new Splitter(candidates, this.guesses, rules.rule, budget);
    this.#legal = rules.hard ? new LegalGuesses(this.guesses, budget) : null;
    this.#breadth = breadth;
    this.#budget = budget;

    const group = candidates.words.map((_, index) => index);
    const inherited = this.#splitter.rank(group, Int32Array.from(playable.words.keys()));
    this.#root = { group, guessesLeft, demands: [], inherited, known: this.#recall(group, guessesLeft, []) };
  }

  /** The least total. If that is not below `limit`, some number that is not either. */
  leastTotal(limit = IMPOSSIBLE): number {
    return this.#solve(this.#root, limit);
  }

  /** Likewise, the least total that starts with `guess`. */
  totalAfter(guess: number, limit = IMPOSSIBLE): number {
    return this.#try(this.#root, guess, this.#root.inherited, limit);
  }

  /** The first guesses worth a try, most promising first, each with the least total that it could have. */
  firstGuesses(): Generator<{ guess: number; bound: number }> {
    return this.#shortlist(this.#root.group, this.#root.inherited);
  }

  *#shortlist(group: Group, { guesses, parts }: Ranking): Generator<{ guess: number; bound: number }> {
    if (group.length === 1) yield { guess: group[0]!, bound: 1 };
    const members = this.#splitter.rank(group, Int32Array.from(group));
    let [member, other] = [0, 0];
    while (member + other < this.#breadth && (member < members.guesses.length || other < guesses.length)) {
      const memberParts = member < members.guesses.length ? members.parts[member]! + 1 : 0;
      const otherParts = other < guesses.length ? parts[other]! : 0;
      if (memberParts >= otherParts) yield { guess: members.guesses[member++]!, bound: 3 * group.length - memberParts };
      else yield { guess: guesses[other++]!, bound: 3 * group.length - otherParts };
    }
  }

  #solve(node: Node, limit: number): number {
    const { group, known } = node;
    this.#lookAhead(node, limit);
    if (known.exact || known.bound >= limit) return known.bound;

    let best = Math.min(limit, this.#try(node, known.favourite, node.inherited, limit));
    if (best > known.bound) {
      const ranking = this.#splitter.rank(group, this.#legalAt(node).guesses);
      for (const { guess, bound } of this.#shortlist(group, ranking)) {
        if (bound >= best || best === known.bound) break;
        best = Math.min(best, this.#try(node, guess, ranking, best));
      }
    }
    known.exact = best < limit;
    return (known.bound = best);
  }

  /** Raises a group's bound to that of its best guess, or to `limit` if that comes first. */
  #lookAhead(node: Node, limit: number): void {
    const { group, known, guessesLeft } = node;
    if (known.exact || known.favourite !== NO_GUESS || known.bound >= limit) return;

    const size = group.length;
    const member = this.#splitter.bestMember(group);
    // With two guesses left, the first must tell every candidate apart.
    const needed = guessesLeft > 2 ? 0 : size;
    const memberScore = member.parts >= needed ? member.parts + 1 : 0;
    const toBeat = Math.max(memberScore, needed - 1, 3 * size - limit);
    const other = toBeat < size ? this.#splitter.bestRanked(group, this.#legalAt(node), toBeat) : null;

    const score = other?.parts ?? memberScore;
    if (score === 0 || 3 * size - score >= limit) {
      known.bound = limit;
      return;
    }
    known.bound = Math.max(known.bound, 3 * size - score);
    known.favourite = other?.guess ?? member.guess;
    // Parts of one or two words meet the bound.
    known.exact = (other ?? member).parts >= size - 1;
  }

  #try(node: Node, guess: number, inherited: Ranking, limit: number): number {
    const guessesLeft = node.guessesLeft === NO_CAP ? NO_CAP : node.guessesLeft - 1;
    const parts = this.#splitter.split(node.group, guess);
    let total = node.group.length;
    const open: Node[] = [];
    for (const group of parts) {
      if (guessesLeft < Math.min(group.length, 2)) return IMPOSSIBLE;
      if (group.length <= 2) {
        total += 2 * group.length - 1;
        continue;
      }
      const demands =
        this.#legal?.demandsAfter(node.demands, guess, this.#splitter.pattern(guess, group[0]!)) ?? node.demands;
      const known = this.#recall(group, guessesLeft, demands);
      total += known.bound;
      if (!known.exact) open.push({ group, guessesLeft, demands, inherited, known });
    }
    if (total >= limit) return total;

    // Cheap bounds for every part first, since they rule out most guesses. Large parts have the most to give.
    open.sort((a, b) => b.group.length - a.group.length);
    for (const child of open) {
      const others = total - child.known.bound;
      this.#lookAhead(child, limit - others);
      total = others + child.known.bound;
      if (total >= limit) return total;
    }
    for (const child of open) {
      const others = total - child.known.bound;
      total = others + this.#solve(child, limit - others);
      if (total >= limit) return total;
    }
    return total;
  }

  #legalAt({ inherited, demands }: Node): Ranking {
    return this.#legal?.narrow(inherited, demands) ?? inherited;
  }

  #recall(group: Group, guessesLeft: number, demands: Demands): Knowledge {
    let key = String.fromCharCode(guessesLeft, group.length, ...group);
    if (demands.length > 0) key += demands.join();
    let known = this.#memo.get(key);
    if (!known) {
      if (this.#memo.size >= MAX_MEMO_ENTRIES) this.#memo.clear();
      known = { bound: 2 * group.length - 1, exact: group.length <= 2, favourite: NO_GUESS };
      this.#memo.set(key, known);
    }
    return known;
  }
}
