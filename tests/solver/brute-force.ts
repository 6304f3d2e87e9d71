import { scoreGuess } from '../../src/game/feedback.js';
import { findHardRuleBreach } from '../../src/game/guess.js';
import { RULES, type RulesName } from '../../src/game/rules.js';

/** Tries every strategy, using only the game's own rules. A total is Infinity if it cannot be reached in time. */
export class BruteForce {
  readonly #words: string[];
  readonly #rules: RulesName;
  readonly #marks = new Map<string, string>();
  readonly #totals = new Map<string, number>();

  constructor(words: string[], rules: RulesName) {
    this.#words = [...new Set(words)];
    this.#rules = rules;
  }

  marks(guess: string, answer: string): string {
    const marks = this.#marks.get(guess + answer) ?? scoreGuess(guess, answer, RULES[this.#rules].rule).join();
    this.#marks.set(guess + answer, marks);
    return marks;
  }

  legalAfter(earlier: string[], answer: string, words = this.#words): string[] {
    return RULES[this.#rules].hard ? words.filter((word) => !findHardRuleBreach(word, earlier, answer)) : words;
  }

  leastTotal(candidates: string[], guessesLeft = Infinity, legal = this.#words): number {
    if (guessesLeft === 0) return Infinity;
    if (candidates.length === 1) return 1;
    const key = [candidates, guessesLeft, legal].join(' ');
    const splits = (guess: string): boolean => new Set(candidates.map((word) => this.marks(guess, word))).size > 1;
    const total =
      this.#totals.get(key) ??
      Math.min(...legal.filter(splits).map((guess) => this.totalAfter(guess, candidates, guessesLeft, legal)));
    this.#totals.set(key, total);
    return total;
  }

  totalAfter(guess: string, candidates: string[], guessesLeft = Infinity, legal = this.#words): number {
    const parts = new Map<string, [string, ...string[]]>();
    for (const word of candidates.filter((candidate) => candidate !== guess)) {
      const marks = this.marks(guess, word);
      parts.set(marks, [word, ...(parts.get(marks) ?? [])]);
    }
    const totalOf = (part: [string, ...string[]]): number =>
      this.leastTotal(
        part.toSorted(),
        guessesLeft - 1,
        part.length > 1 ? this.legalAfter([guess], part[0], legal) : [],
      );
    return [...parts.values()].reduce((total, part) => total + totalOf(part), candidates.length);
  }
}
