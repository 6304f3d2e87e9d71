import { expect, test } from 'vitest';
import { RULES, RULES_NAMES } from '../../src/game/rules.js';
import { analyzeGame } from '../../src/solver/coach/analyze-game.js';
import { listedOpeners } from '../../src/solver/coach/opener-table.js';
import { advance, partSizes, startOf, withFamiliarWords } from '../../src/solver/position.js';
import { leastTotal } from '../../src/solver/search/search.js';
import { Vocabularies } from '../../src/solver/vocabulary.js';
import { toWordSet } from '../../src/solver/word-set.js';
import { bundledFiles, LANGUAGES } from '../../src/words/pack.js';
import { writeLists } from './support.js';
import { BUNDLED_WORD_FILES, isBlocked, isFamiliar } from '../support/english.js';

const bundledLists = new Vocabularies(BUNDLED_WORD_FILES);

test.each([4, 5, 6, 7, 8])('the table is up to date for %i letters', (length) => {
  const missing = RULES_NAMES.filter((name) => !listedOpeners(bundledLists.of(length), RULES[name]));
  expect(missing, 'The bundled lists have changed: run `npm run openers`').toEqual([]);
});

test.for(['standard', 'hard'])('under %s rules, a listed opener is proven by the table, and no other', (rules) => {
  const { means } = listedOpeners(bundledLists.of(5), RULES[rules])!;
  const firstTurn = (opener, answer = 'edict') =>
    analyzeGame({ answer, guesses: [opener], rules }, bundledLists).turns[0];
  expect(firstTurn('adieu')).toMatchObject({
    expected: means.get('adieu'),
    bestExpected: Math.min(...means.values()),
    proven: true,
  });
  expect(firstTurn('qajaq').proven).toBe(false);
  expect(firstTurn('adieu', 'zzzzz').proven).toBe(false);
});

test.for(LANGUAGES)('in %s, the table has its proven openers, and a search agrees with its best', (language) => {
  const vocabulary = new Vocabularies(bundledFiles(language)).of(5);
  for (const rules of [RULES.standard, RULES.hard]) {
    const { means, proven } = listedOpeners(vocabulary, rules)!;
    expect(proven).toBe(true);
    expect(means.size).toBeGreaterThanOrEqual(language === 'en' ? 500 : 100);
  }
  const [[best, mean]] = listedOpeners(vocabulary, RULES.standard)!.means;
  const start = startOf(vocabulary, RULES.standard);
  const guess = toWordSet([best], 5);
  const parts = [...partSizes(start, guess).keys()].map((pattern) => leastTotal(advance(start, guess, pattern), {}));
  const { length } = vocabulary.answers.words;
  expect(parts.reduce((sum, total) => sum + total, length) / length).toBe(mean);
});

test('the table goes with the words, wherever they are kept, and with no others', () => {
  const answers = [...bundledLists.of(4).answers.words];
  const dictionary = bundledLists.of(4).tiers.flatMap((tier) => tier.words);
  const isListed = (lists: { answers: string[]; dictionary: string[] }): boolean =>
    listedOpeners(new Vocabularies(writeLists(lists)).of(4), RULES.standard) !== null;
  expect(isListed({ answers, dictionary })).toBe(true);
  expect(isListed({ answers: answers.slice(1), dictionary })).toBe(false);
  expect(isListed({ answers, dictionary: [...dictionary, 'zzzq'] })).toBe(false);
});

test('a position with familiar words has every one of them, and no rare or blocked word', () => {
  const start = startOf(bundledLists.of(5), RULES.standard);
  const wordsOf = ({ tiers }) => tiers.flatMap((tier) => tier.words).sort();
  const familiar = wordsOf(start).filter((word) => isFamiliar(word) && !isBlocked(word));
  expect(wordsOf(withFamiliarWords(start))).toEqual(familiar);
});
