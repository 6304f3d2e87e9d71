import { expect, test } from 'vitest';
import { loadTranslator } from '../../src/i18n/translator.js';
import { verdict } from '../../src/render/coach/verdict.js';
import type { TurnAnalysis } from '../../src/solver/analysis.js';

const BEST: TurnAnalysis = {
  guess: 'light',
  before: 9,
  after: 1,
  remaining: [],
  expected: 2,
  best: 'light',
  bestExpected: 2,
  proven: true,
  skill: 99,
  luck: 50,
};
const WEAK = { expected: 2.5, best: 'merit', skill: 50 };

test.each<[Partial<TurnAnalysis>[], boolean, string]>([
  [[], false, 'The game ended before its first guess.'],
  [[{ before: 1 }], true, 'Solved in 1 guess, with no choice to make and no luck needed.'],
  [[WEAK, { before: 1 }, { before: 1 }], true, expect.stringContaining('with loose play')],
  [
    [{ expected: 2.05, skill: 94, luck: 90 }, { before: 1 }],
    true,
    'Solved in 2 guesses, with strong play and good luck.',
  ],
  [
    [{}, WEAK],
    true,
    'Solved in 2 guesses, with decent play and average luck; on turn 2, MERIT would have saved 0.50 guesses on average.',
  ],
  [
    [{ ...WEAK, luck: 10, proven: false }],
    false,
    'Unsolved after 1 guess, with loose play and bad luck; on turn 1, MERIT would have saved about 0.50 guesses on average.',
  ],
])('%j, won: %s', (turns, won, sentence) => {
  expect(
    verdict(loadTranslator('en'), { turns: turns.map((turn) => ({ ...BEST, ...turn })) }, { won, language: 'en' }),
  ).toEqual(sentence);
});
