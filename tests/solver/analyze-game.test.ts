import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findHardRuleBreach } from '../../src/game/guess.js';
import type { RulesName } from '../../src/game/rules.js';
import type { TurnAnalysis } from '../../src/solver/analysis.js';
import { analyzeGame } from '../../src/solver/coach/analyze-game.js';
import { Vocabularies } from '../../src/solver/vocabulary.js';
import { bundledFiles } from '../../src/words/pack.js';
import { BUNDLED_WORD_FILES, isBlocked, isFamiliar } from '../support/english.js';
import { SLUR } from '../support/slur.js';
import { BruteForce } from './brute-force.js';
import { searchedRules, smallLists, wordOf, writeLists, type Lists } from './support.js';

function turnsOf(lists: Lists, answer: string, guesses: string[], rules: RulesName = 'standard'): TurnAnalysis[] {
  return analyzeGame({ answer, guesses, rules }, new Vocabularies(writeLists(lists))).turns;
}

function expectSound(turn: TurnAnalysis): void {
  expect(turn.bestExpected).toBeGreaterThanOrEqual(1);
  expect(turn.bestExpected).toBeLessThanOrEqual(turn.expected);
  expect(turn.expected).toBeLessThan(Infinity);
  expect(isBlocked(turn.best)).toBe(false);
  for (const score of [turn.skill, turn.luck]) expect(`${score}`).toMatch(/^\d\d?$/);
}

test('every turn of any game agrees with brute force', () => {
  const anyWord = wordOf('bcdfg', 4);
  const anyGuesses = fc.array(fc.oneof(anyWord, fc.nat()), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(smallLists, searchedRules, fc.oneof(anyWord, fc.nat()), anyGuesses, (lists, rules, hidden, tries) => {
      const toWord = (choice: string | number): string =>
        typeof choice === 'string' ? choice : lists.answers[choice % lists.answers.length]!;
      const answer = toWord(hidden);
      const brute = new BruteForce([answer, ...lists.answers, ...lists.dictionary], rules);
      const guesses = tries
        .map(toWord)
        .reduce<string[]>((legal, word) => [...legal, ...brute.legalAfter(legal, answer, [word])], []);

      let candidates = [...new Set([answer, ...lists.answers])].sort();
      for (const [index, turn] of turnsOf(lists, answer, guesses, rules).entries()) {
        const legal = brute.legalAfter(guesses.slice(0, index), answer);
        const before = candidates;
        const meanAfter = (guess: string): number => brute.totalAfter(guess, before, Infinity, legal) / before.length;
        const bestExpected = Math.min(...[turn.guess, ...legal].map(meanAfter));
        const preferred = [[turn.guess], before, lists.answers.filter((word) => legal.includes(word)), legal]
          .map((words) => words.filter((word) => meanAfter(word) === bestExpected))
          .find((words) => words.length > 0);
        candidates = before.filter((word) => brute.marks(turn.guess, word) === brute.marks(turn.guess, answer));

        expectSound(turn);
        expect(preferred).toContain(turn.best);
        expect(turn).toMatchObject({
          before: before.length,
          after: candidates.length,
          remaining: candidates.length <= 5 ? candidates : [],
          expected: meanAfter(turn.guess),
          bestExpected,
          proven: true,
        });
      }
    }),
    { numRuns: 120 },
  );
});

describe('scores', () => {
  const lists = { answers: ['bill', 'fill', 'hill', 'mill', 'wasp'], dictionary: ['bfhm'] };

  test.each([
    { guess: 'bfhm', answer: 'bill', skill: 99, luck: 50 },
    { guess: 'zzzz', answer: 'bill', skill: 0, luck: 50 },
    { guess: 'bill', answer: 'bill', skill: 59, luck: 89 },
    { guess: 'bill', answer: 'wasp', skill: 59, luck: 69 },
    { guess: 'bill', answer: 'fill', skill: 59, luck: 30 },
  ])('$guess against $answer has skill $skill and luck $luck', ({ guess, answer, skill, luck }) => {
    expect(turnsOf(lists, answer, [guess])).toMatchObject([{ skill, luck }]);
  });
});

describe('blocked words', () => {
  const answers = ['dzzzz', 'rzzzz', 'tzzzz', 'uzzzz'];

  test('one that beats every other guess is not suggested, and the suggestion is not called proven', () => {
    expect(turnsOf({ answers, dictionary: ['turds'] }, 'tzzzz', ['qqqqq'])).toMatchObject([
      { best: 'dzzzz', bestExpected: 2.5, expected: 3, proven: false },
    ]);
  });

  test('when only they are left, a wasted guess still scores nothing', () => {
    expect(turnsOf({ answers: ['turds'], dictionary: answers }, 'turds', ['qqqqq'])).toMatchObject([
      { best: '?????', bestExpected: 1, expected: 2, skill: 0 },
    ]);
  });

  test('a slur on the list is no possible answer, as in the game', () => {
    expect(turnsOf({ answers: ['edict', SLUR], dictionary: answers }, 'edict', ['edict'])).toMatchObject([
      { before: 1, expected: 1 },
    ]);
  });

  test('one that has an equal leaves the proof standing', () => {
    expect(turnsOf({ answers, dictionary: ['turds', 'turqq'] }, 'tzzzz', ['turds'])).toMatchObject([
      { best: 'turqq', bestExpected: 2, expected: 2, proven: true, skill: 99 },
    ]);
  });

  test('one that is the answer is counted but never named', () => {
    expect(turnsOf({ answers: [...answers, 'turds'], dictionary: answers }, 'turds', ['tzzzz', 'turds'])).toMatchObject(
      [
        { before: 5, after: 1, remaining: [] },
        { best: '?????', bestExpected: 1, expected: 1, skill: 99 },
      ],
    );
  });
});

describe("an operator's lists", () => {
  test('one word is enough', () => {
    expect(turnsOf({ answers: ['edict'], dictionary: ['edict'] }, 'edict', ['stain', 'edict'])).toMatchObject([
      { before: 1, after: 1, expected: 2, best: 'edict', bestExpected: 1, proven: true, skill: 0 },
      { before: 1, after: 1, expected: 1, best: 'edict', bestExpected: 1, proven: true, skill: 99 },
    ]);
  });

  test('any alphabet will do, and a final sigma is a sigma', () => {
    const lists = { answers: ['λόγος', 'νόμος', 'σώμας'], dictionary: ['edict'] };
    expect(turnsOf(lists, 'σώμας', ['λόγος'])).toMatchObject([{ before: 3, remaining: ['σώμας'], proven: true }]);
  });

  test('with no answers of the length, the dictionary stands in; with no words at all, the answer is alone', () => {
    const lists = { answers: ['edict'], dictionary: ['bill', 'fill'] };
    expect(turnsOf(lists, 'hill', ['bill'])).toMatchObject([{ before: 3, remaining: ['fill', 'hill'] }]);
    expect(turnsOf(lists, 'planet', ['planet'])).toMatchObject([{ before: 1, best: 'planet', proven: true }]);
  });

  test('words that can only be tried one by one exhaust the search, which falls back', () => {
    const answers = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}яяя`);
    const vocabularies = new Vocabularies(writeLists({ answers, dictionary: answers }));
    const game = { answer: 'aяяя', guesses: ['bяяя'], rules: 'hard' } as const;
    const { turns } = analyzeGame(game, vocabularies, { exact: 1e7, narrow: 1e7 });
    expect(turns).toMatchObject([{ before: 26, after: 25, proven: false }]);
    turns.forEach(expectSound);
  });

  test('a list too long to search is counted in full, and estimated until few words are left', () => {
    const answers = Array.from({ length: 60_000 }, (_, n) =>
      `${n + 100_000}`.slice(1).replace(/\d/g, (digit) => 'bcdfghjklm'.charAt(Number(digit))),
    );
    const turns = turnsOf({ answers, dictionary: ['edict'] }, 'bcdfg', ['zzzzz', 'mmlkj', 'bcdgf', 'bcdfg']);
    expect(turns.map(({ before, proven }) => [before, proven])).toEqual([
      [60_000, false],
      [60_000, false],
      [6 ** 5, false],
      [1, true],
    ]);
    turns.forEach(expectSound);
  });
});

describe('the bundled lists', () => {
  const vocabularies = new Vocabularies(BUNDLED_WORD_FILES);

  test.each([
    { answer: 'fork', guesses: ['rate', 'corn', 'fork'], rules: 'hidden-word' },
    { answer: 'edict', guesses: ['stain', 'light', 'merit', 'edict'], rules: 'standard' },
    { answer: 'planet', guesses: ['satire', 'abcdef', 'abcdef'], rules: 'simple' },
    { answer: 'picture', guesses: ['monster', 'feature', 'picture'], rules: 'hard' },
    { answer: 'elephant', guesses: ['mountain', 'elephant'], rules: 'standard' },
  ] as const)('$answer under $rules rules is proven after the first turn', (game) => {
    const { turns } = analyzeGame(game, vocabularies);
    expect(turns.slice(1).filter((turn) => !turn.proven)).toEqual([]);
    turns.forEach(expectSound);
  });

  test.each(['standard', 'hard'] as const)(
    "the coach's own game under %s rules is legal, and of strong moves with familiar words",
    (rules) => {
      for (const answer of ['edict', 'watch', 'kefir']) {
        const { ownGame } = analyzeGame({ answer, guesses: ['stain'], rules }, vocabularies, { ownGame: true });
        expect(ownGame.at(-1)).toBe(answer);
        const breaches = ownGame.filter((guess, at) => findHardRuleBreach(guess, ownGame.slice(0, at), answer));
        if (rules === 'hard') expect(breaches).toEqual([]);
        const { turns } = analyzeGame({ answer, guesses: ownGame, rules }, vocabularies);
        expect(turns.filter(({ lesson }) => lesson && lesson.why !== 'rare')).toEqual([]);
        expect(ownGame.slice(0, -1).filter((guess) => !isFamiliar(guess))).toEqual([]);
      }
    },
  );

  test('the coach opens with a familiar word where the best one is rare', () => {
    const game = { answer: 'elephant', guesses: [], rules: 'standard' } as const;
    expect(isFamiliar(analyzeGame(game, vocabularies, { ownGame: true }).ownGame[0])).toBe(true);
  });

  test('a last guess is judged only by whether it could win', () => {
    const lastOf = (word) =>
      analyzeGame({ answer: 'house', guesses: ['queue', word], rules: 'standard', guessLimit: 2 }, vocabularies)
        .turns[1];
    expect(lastOf('house')).toMatchObject({ skill: 99, best: 'house', proven: true, lesson: null });
    expect(lastOf('mouse')).toMatchObject({ skill: 99, best: 'mouse', lesson: null });
    expect(lastOf('grits')).toMatchObject({ skill: 0, expected: 2, lesson: { why: 'might-win' } });
  });

  test("the table proves nothing of other words that are as many as the list's", () => {
    const spanish = new Vocabularies(bundledFiles('es'));
    const game = { answer: 'ababa', guesses: ['kkkkk', 'tarco'], rules: 'standard' } as const;
    const [, turn] = analyzeGame(game, spanish, { effort: { exact: 0, narrow: 0 } }).turns;
    expect(turn).toMatchObject({ before: spanish.of(5).answers.words.length, proven: false });
  });

  test('a word with many near twins is hard, and one with none is easy', () => {
    const levelOf = (answer) =>
      analyzeGame({ answer, guesses: [], rules: 'standard' }, vocabularies, { difficulty: true }).difficulty.level;
    expect(['watch', 'chaos'].map(levelOf)).toEqual(['hard', 'easy']);
  });

  test.each([
    { means: 'a narrow search', effort: { exact: 0, narrow: Infinity }, error: 0.05 },
    { means: 'an estimate', effort: { exact: 0, narrow: 0 }, error: 0.3 },
  ])('$means comes close, suggests a legal word and claims no proof', ({ effort, error }) => {
    const game = { answer: 'edict', guesses: ['stain', 'tried'], rules: 'hard' } as const;
    const exact = analyzeGame(game, vocabularies).turns[1]!;
    const rough = analyzeGame(game, vocabularies, { effort }).turns[1]!;
    expect([exact.proven, rough.proven]).toEqual([true, false]);
    expect(Math.abs(rough.expected - exact.expected)).toBeLessThan(error);
    expect(Math.abs(rough.bestExpected - exact.bestExpected)).toBeLessThan(error);
    expect(findHardRuleBreach(rough.best, ['stain'], 'edict')).toBeNull();
  });

  test('a wasted opener costs one guess', () => {
    const [turn] = analyzeGame({ answer: 'edict', guesses: ['яяяяя'], rules: 'standard' }, vocabularies).turns;
    expect(turn).toMatchObject({ after: turn?.before, expected: turn!.bestExpected + 1, skill: 0 });
  });
});

test('after a guess that tells nothing, the advice is that of the first turn', () => {
  const game = { answer: 'edict', guesses: ['ббббб', 'edict'], rules: 'hard' } as const;
  const [first, second] = analyzeGame(game, new Vocabularies(BUNDLED_WORD_FILES)).turns;
  expect([second.best, second.bestExpected]).toEqual([first.best, first.bestExpected]);
});
