import { expect, test } from 'vitest';
import { RULES, RULES_NAMES } from '../../src/game/rules.js';
import { analyzeGame } from '../../src/solver/coach/analyze-game.js';
import { listedOpeners } from '../../src/solver/coach/opener-table.js';
import { Vocabularies } from '../../src/solver/vocabulary.js';
import { writeLists } from './support.js';
import { BUNDLED_WORD_FILES } from '../support/english.js';

const bundledLists = new Vocabularies(BUNDLED_WORD_FILES);

test.each([4, 5, 6, 7, 8])('the table is up to date for %i letters', (length) => {
  const missing = RULES_NAMES.filter((name) => !listedOpeners(bundledLists.of(length), RULES[name]));
  expect(missing, 'The bundled lists have changed: run `npm run openers`').toEqual([]);
});

test('a listed opener is rated by the table', () => {
  const openers = listedOpeners(bundledLists.of(5), RULES.hard)!;
  const [turn] = analyzeGame({ answer: 'edict', guesses: ['adieu'], rules: 'hard' }, bundledLists).turns;
  expect(turn).toMatchObject({
    expected: openers.get('adieu'),
    bestExpected: Math.min(...openers.values()),
    proven: false,
  });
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
