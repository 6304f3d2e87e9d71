import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreGuess, type Rule } from '../../src/game/feedback.js';
import { findHardRuleBreach } from '../../src/game/guess.js';
import { isWinningPattern, patternsOf } from '../../src/solver/facts.js';
import { advance } from '../../src/solver/position.js';
import { LegalGuesses } from '../../src/solver/search/legal-guesses.js';
import { WINNING_PART } from '../../src/solver/search/part-numberer.js';
import { PartTable } from '../../src/solver/search/part-table.js';
import { toWordSet } from '../../src/solver/word-set.js';
import { positionOf, wordOf } from './support.js';

const anyRule = fc.constantFrom<Rule>('standard', 'simple');
const anyWords = fc
  .tuple(
    fc.integer({ min: 4, max: 8 }),
    fc.constantFrom<Iterable<string>>('ab', 'abc', 'abcdef', ['é', 'я', '字', 'q̃', '𐐨']),
  )
  .chain(([length, alphabet]) =>
    fc.record({
      length: fc.constant(length),
      words: fc.uniqueArray(wordOf(alphabet, length), { minLength: 3, maxLength: 14, size: 'max' }),
    }),
  );

/** For each item, where its first equal is: the same for two lists exactly if they group their items alike. */
const grouping = (items: unknown[]): number[] => items.map((item) => items.indexOf(item));
const groupingByMarks = (guess: string, words: string[], rule: Rule): number[] =>
  grouping(words.map((word) => scoreGuess(guess, word, rule).join()));

describe('against the feedback of the game', () => {
  test('patterns tell answers apart exactly when marks do, and win only for the guess itself', () => {
    fc.assert(
      fc.property(anyWords, anyRule, ({ length, words }, rule) => {
        const set = toWordSet(words, length);
        for (const [index, guess] of words.entries()) {
          const patterns = [...patternsOf(set, index, set, rule)];
          expect(grouping(patterns)).toEqual(groupingByMarks(guess, words, rule));
          expect(words.filter((_, at) => isWinningPattern(patterns[at]!, length))).toEqual([guess]);
        }
      }),
    );
  });

  test('so do the parts in a table', () => {
    fc.assert(
      fc.property(anyWords, anyRule, ({ length, words }, rule) => {
        const table = new PartTable(toWordSet(words, length), toWordSet(words, length), rule);
        for (const [index, guess] of table.guesses.words.entries()) {
          const parts = [...table.partsUnder(index)];
          expect(grouping(parts)).toEqual(groupingByMarks(guess, words, rule));
          expect(parts.indexOf(WINNING_PART)).toBe(words.indexOf(guess));
          expect(table.scoreOf([...words.keys()], index)).toBe(new Set(parts).size + 1);
        }
      }),
    );
  });
});

describe('against the hard rules of the game', () => {
  const legalWords = (words: string[]): string[] =>
    words.filter((word) => !findHardRuleBreach(word, words.slice(1, 3), words[0]!));

  test('a position keeps exactly the legal guesses', () => {
    fc.assert(
      fc.property(anyWords, ({ length, words }) => {
        const [answer, ...guesses] = words.slice(0, 3).map((word) => toWordSet([word], length));
        const position = guesses.reduce(
          (before, guess) => advance(before, guess, patternsOf(guess, 0, answer!, 'standard')[0]!),
          positionOf({ answers: words, dictionary: words }, 'hard', length),
        );
        expect(position.tiers[0]?.words).toEqual(legalWords(words));
      }),
    );
  });

  test('so does a search', () => {
    fc.assert(
      fc.property(anyWords, ({ length, words }) => {
        const set = toWordSet(words, length);
        const legal = new LegalGuesses(set, undefined, set);
        const [bits = 0] = legal.meeting(legal.demandsAfter(legal.demandsAfter([], 1, 0), 2, 0));
        expect(words.filter((_, index) => (bits >> index) & 1)).toEqual(legalWords(words));
      }),
    );
  });
});
