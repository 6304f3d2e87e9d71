import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadTranslator } from '../../src/i18n/translator.js';
import { tellTurns } from '../../src/render/coach/story.js';
import { summary, verdict } from '../../src/render/coach/verdict.js';
import type { TurnAnalysis } from '../../src/solver/analysis.js';
import { judgeGame } from '../../src/history/verdicts.js';

const t = loadTranslator('en');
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
  lesson: null,
};
const WEAK = { expected: 2.5, best: 'merit', skill: 50 };
const turnsOf = (changes) => changes.map((change) => ({ ...BEST, ...change }));

test.each<[Partial<TurnAnalysis>[], boolean, string]>([
  [[], false, 'The game ended before its first guess.'],
  [[{ before: 1 }], true, 'Solved in 1 guess, with no luck needed.'],
  [
    [WEAK, { luck: 90 }, { before: 1 }],
    true,
    'Solved in 3 guesses, with flawless play after the opener and good luck.',
  ],
  [[{}, { proven: false }], true, 'Solved in 2 guesses, with strong play and average luck.'],
  [[{ luck: 7 }, { luck: 99 }], true, 'Solved in 2 guesses, with flawless play and good luck.'],
  [[{ luck: 3 }, { luck: 3 }, { luck: 83 }], true, 'Solved in 3 guesses, with flawless play and mixed luck.'],
  [
    [{ luck: 5 }, { expected: 2.05, skill: 94, luck: 96 }],
    true,
    'Solved in 2 guesses, with strong play and mixed luck.',
  ],
  [
    [{}, {}, WEAK],
    true,
    'Solved in 3 guesses, with decent play and average luck; on turn 3, MERIT would have saved 0.50 guesses on average.',
  ],
  [
    [{}, { ...WEAK, luck: 10, proven: false }],
    false,
    'Unsolved after 2 guesses, with weak play and bad luck; on turn 2, MERIT would have saved about 0.50 guesses on average.',
  ],
])('%j, won: %s', (turns, won, sentence) => {
  expect(verdict(t, { turns: turnsOf(turns) }, { won, language: 'en' })).toEqual(sentence);
});

const anyScore = fc.oneof(fc.constant(99), fc.integer({ min: 85, max: 99 }), fc.nat(99));
const anyTurn = fc.oneof(
  { weight: 5, arbitrary: fc.record({ skill: anyScore, luck: fc.nat(99), proven: fc.boolean() }) },
  fc.record({ before: fc.constant(1), skill: fc.constantFrom(0, 99) }),
  fc.constant({ after: 9, skill: 0 }),
);
const anyGame = fc.array(anyTurn, { minLength: 1, maxLength: 6 }).map(turnsOf);

test('the headline never contradicts the turns, each of which has one verdict', () => {
  const headlines = new Set();
  const property = fc.property(anyGame, (turns) => {
    const told = tellTurns(t, { kind: 'solo', status: 'won' }, { turns }, String);
    const [, play = 'no choice', later, luck] = /with (?:(.* play)( after the opener)? and )?(.*)\.$/.exec(
      summary(t, { turns }, { won: true }),
    );
    headlines.add(play).add(luck);
    expect(
      told.filter(({ verdict }) => !/^(The best|A strong|A fair|A weak|No) (opener|choice)/.test(verdict)),
    ).toEqual([]);

    const choices = told.slice(1).flatMap(({ verdict }) => /best|strong|fair|weak/.exec(verdict)?.[0] ?? []);
    const all = (...grades) => choices.every((choice) => grades.includes(choice));
    const isBorneOut = {
      'no choice': choices.length === 0,
      'flawless play': choices.length > 0 && all('best'),
      'strong play': !all('best') && !all('fair') && all('best', 'strong', 'fair'),
      'decent play': !all('best', 'strong') && choices.filter((each) => each === 'weak').length <= choices.length / 2,
      'weak play': choices.includes('weak'),
    };
    expect(isBorneOut[play], `${play}: ${choices}`).toBe(true);
    expect(later !== undefined).toBe(/flawless|strong/.test(play) && /fair|weak/.test(told[0].verdict));

    const [lucky, unlucky, even] = ['Lucky.', 'Unlucky.', 'Average luck.'].map(
      (word) => told.filter((turn) => turn.luck === word).length,
    );
    const figure = judgeGame(turns).luck;
    const last = told.findLast((turn) => turn.luck)?.luck;
    const isTrue = {
      'no luck needed': lucky + unlucky + even === 0 && figure === null,
      'average luck': lucky + unlucky === 0 && figure > 32 && figure < 67,
      'good luck': lucky > 0 && last !== 'Unlucky.' && figure >= 67,
      'bad luck': unlucky > 0 && last !== 'Lucky.' && figure <= 32,
      'mixed luck': lucky + unlucky > 0 && lucky + unlucky + even > 1,
    };
    expect(isTrue[luck], `${luck}: ${told.map((turn) => turn.luck)}`).toBe(true);
  });
  fc.assert(property, { numRuns: 1000 });
  expect(headlines.size).toBe(10);
});

test('the opener has no part in skill', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(99), ([opener, ...rest], skill) => {
      expect(judgeGame([{ ...opener, skill }, ...rest]).skill).toBe(judgeGame([opener, ...rest]).skill);
    }),
  );
});

test('a game whose turns all had the same luck has that luck', () => {
  const figures = [...Array(100).keys()];
  expect(figures.map((luck) => judgeGame(turnsOf([{ luck }, { luck }])).luck)).toEqual(figures);
});
