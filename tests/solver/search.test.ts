import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/search/budget.js';
import { IMPOSSIBLE, leastTotal, Search } from '../../src/solver/search/search.js';
import { toWordSet } from '../../src/solver/word-set.js';
import { BruteForce } from './brute-force.js';
import { positionOf, searchedRules, smallLists, wordOf } from './support.js';

const orInfinity = (total: number): number => (total < IMPOSSIBLE ? total : Infinity);
const anyCap = fc.constantFrom(undefined, 2, 3, 4, 5);

test('the least total is that of brute force, under any rules and cap', () => {
  fc.assert(
    fc.property(smallLists, searchedRules, anyCap, (lists, rules, guessesLeft) => {
      const expected = new BruteForce([...lists.answers, ...lists.dictionary], rules).leastTotal(
        lists.answers,
        guessesLeft,
      );
      expect(orInfinity(new Search(positionOf(lists, rules), { guessesLeft }).leastTotal())).toBe(expected);
      expect(orInfinity(leastTotal(positionOf(lists, rules), { guessesLeft }))).toBe(expected);
    }),
    { numRuns: 300 },
  );
});

test('so it is for groups large enough to leave their members to the sieve', () => {
  const words = (count: number): fc.Arbitrary<string[]> =>
    fc.uniqueArray(wordOf('bcdfgh', 4), { minLength: count, maxLength: count });
  fc.assert(
    fc.property(words(24), words(12), searchedRules, anyCap, (answers, dictionary, rules, guessesLeft) => {
      const expected = new BruteForce([...answers, ...dictionary], rules).leastTotal(answers, guessesLeft);
      expect(orInfinity(new Search(positionOf({ answers, dictionary }, rules), { guessesLeft }).leastTotal())).toBe(
        expected,
      );
    }),
    { numRuns: 25 },
  );
});

test('so is the total of a played word, which is never played again', () => {
  fc.assert(
    fc.property(smallLists, searchedRules, wordOf('bcdfghjk', 4), (lists, rules, word) => {
      const brute = new BruteForce([...lists.answers, ...lists.dictionary], rules);
      const search = new Search(positionOf(lists, rules), { played: toWordSet([word], 4) });
      expect(search.playedTotal()).toBe(brute.totalAfter(word, lists.answers));
      expect(search.leastTotal()).toBe(brute.leastTotal(lists.answers));
    }),
  );
});

test('one search bounds every first guess as brute force does, whatever it has learnt from the others', () => {
  fc.assert(
    fc.property(smallLists, searchedRules, anyCap, (lists, rules, guessesLeft) => {
      const brute = new BruteForce([...lists.answers, ...lists.dictionary], rules);
      const search = new Search(positionOf(lists, rules), { guessesLeft });
      let best = IMPOSSIBLE - 1;
      for (const word of search.firstGuesses()) {
        const expected = brute.totalAfter(word, lists.answers, guessesLeft);
        expect(Math.min(search.totalAfter(word, best + 1), best + 1)).toBe(Math.min(expected, best + 1));
        best = Math.min(best, expected);
      }
      expect(orInfinity(best + 1) - 1).toBe(brute.leastTotal(lists.answers, guessesLeft));
    }),
    { numRuns: 200 },
  );
});

test('what a search learns under low limits stays true under higher ones', () => {
  fc.assert(
    fc.property(smallLists, searchedRules, (lists, rules) => {
      const least = new Search(positionOf(lists, rules)).leastTotal();
      const search = new Search(positionOf(lists, rules));
      for (let limit = 1; limit <= least; limit++) expect(search.leastTotal(limit)).toBeGreaterThanOrEqual(limit);
      expect(search.leastTotal(least + 1)).toBe(least);
    }),
  );
});

test('searches that share a position find its least total between them', () => {
  fc.assert(
    fc.property(smallLists, searchedRules, anyCap, (lists, rules, guessesLeft) => {
      const position = positionOf(lists, rules);
      const totals = [0, 1, 2].map((index) => leastTotal(position, { guessesLeft, share: { index, count: 3 } }));
      expect(orInfinity(Math.min(...totals))).toBe(orInfinity(leastTotal(position, { guessesLeft })));
    }),
  );
});

test('a narrow search never claims less than the least total', () => {
  fc.assert(
    fc.property(smallLists, searchedRules, (lists, rules) => {
      const narrow = new Search(positionOf(lists, rules), { breadth: 1 }).leastTotal();
      expect(narrow).toBeGreaterThanOrEqual(new Search(positionOf(lists, rules)).leastTotal());
      expect(narrow).toBeLessThan(IMPOSSIBLE);
    }),
  );
});

test('hard rules can spring a trap that a free guess escapes', () => {
  const lists = { answers: ['bill', 'fill', 'hill', 'mill', 'pill'], dictionary: ['bfhm'] };
  const played = toWordSet(['zill'], 4);
  expect(new Search(positionOf(lists, 'standard'), { played }).playedTotal()).toBe(5 + 10);
  expect(new Search(positionOf(lists, 'hard'), { played }).playedTotal()).toBe(5 + 15);
});

test('a spent budget ends a search, and lets other errors through', () => {
  const position = positionOf({ answers: ['bill', 'fill', 'hill'], dictionary: [] }, 'standard');
  expect(new Budget(1).attempt((budget) => new Search(position, { budget }).leastTotal())).toBeNull();
  expect(() => new Budget().attempt(() => new Search(position).playedTotal())).toThrow('no played word');
});
