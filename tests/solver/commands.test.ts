import { afterEach, describe, expect, test, vi } from 'vitest';
import { analyze, type AnalyzeOptions } from '../../src/cli/analyze.js';
import { solve } from '../../src/cli/solve.js';
import { solveBestOpener, solveOpener } from '../../src/solver/search/solve-opener.js';
import { Failure } from '../../src/support/failure.js';
import { BruteForce } from './brute-force.js';
import { writeLists, type Lists } from './support.js';

const TRAP = {
  answers: ['eight', 'fight', 'light', 'might', 'night', 'right', 'sight', 'wight', 'crane'],
  dictionary: ['flame', 'wrens'],
};

/** What a command prints, given these lists. */
async function outputOf(lists: Lists, command: () => unknown): Promise<string> {
  const files = writeLists(lists);
  vi.stubEnv('WORDS_FILE', files.answers);
  vi.stubEnv('GUESSES_FILE', files.guesses);
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  log.mockClear();
  await command();
  return log.mock.calls.join('\n');
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe('analyze', () => {
  test('prints a table and a verdict', async () => {
    expect(await outputOf(TRAP, () => analyze(['Fight', 'wrens', 'NIGHT'], { answer: ' Night' })))
      .toMatchInlineSnapshot(`
        "Turn  Guess  Before  After  Expected  Best   Expected  Skill  Luck  Basis   Words left
           1  fight       9      7     2.778  wrens     2.333     55    39  proven
           2  wrens       7      1     2.143  wrens     2.143     99    64  proven  night
           3  night       1      1     1.000  night     1.000     99    50  proven  night

        Skill 99 · Luck 52
        Solved in 3 guesses, with flawless play after the opener and average luck."
      `);
  });

  test('prints JSON with the documented keys', async () => {
    const output = await outputOf(TRAP, () => analyze(['night'], { answer: 'night', json: true }));
    const { turns } = JSON.parse(output) as { turns: object[] };
    expect(turns.map((turn) => Object.keys(turn).join())).toEqual([
      'guess,before,after,expected,best,bestExpected,proven,skill,luck',
    ]);
  });

  test('warns of unusable entries in a list', async () => {
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    await outputOf({ ...TRAP, answers: ['night', 'n1ght'] }, () => analyze(['night'], { answer: 'night' }));
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining('line 2: "n1ght"'));
  });

  test.each<[string[], AnalyzeOptions, string]>([
    [['stain'], { answer: 'ed1ct' }, '--answer must only contain letters'],
    [['cat'], { answer: 'dog' }, '--answer must be 4 to 8 letters'],
    [['stain', 'go'], { answer: 'edict' }, 'Guess 2, "go", cannot be played. Your guess must be 5 letters long.'],
    [['st4in'], { answer: 'edict' }, 'must only contain letters'],
    [['stain', 'mound'], { answer: 'edict', hard: true }, 'must contain T'],
    [['stain', 'mound'], { answer: 'edict', rules: 'hard' }, 'must contain T'],
    [['edict', 'stain'], { answer: 'edict' }, 'comes after the game was won'],
    [Array<string>(13).fill('stain'), { answer: 'edict' }, '1 to 12 guesses, not 13'],
    [['stain'], { answer: 'edict', hard: true, rules: 'simple' }, '--hard cannot be combined with --rules simple'],
  ])('refuses %j with %j', (guesses, options, message) => {
    expect(() => analyze(guesses, options)).toThrow(Failure);
    expect(() => analyze(guesses, options)).toThrow(message);
  });
});

describe('solve', () => {
  const totalOf = (opener: string): number =>
    new BruteForce([...TRAP.answers, ...TRAP.dictionary], 'standard').totalAfter(opener, TRAP.answers, 6);

  test('prints the total and the mean', async () => {
    const output = await outputOf(TRAP, () => solve({ opener: 'Fight' }));
    expect(output).toContain(`Total:   ${totalOf('fight')}\nMean:    ${(totalOf('fight') / 9).toFixed(4)}`);
  });

  test('takes an opener outside the lists, and reports progress to the end', async () => {
    const onProgress = vi.fn();
    const problem = { wordFiles: writeLists(TRAP), opener: 'qqqnl', rules: 'standard' } as const;
    expect(await solveOpener(problem, { threads: 1, onProgress })).toMatchObject({
      answers: 9,
      total: totalOf('qqqnl'),
    });
    expect([onProgress.mock.calls[0], onProgress.mock.lastCall]).toEqual([
      [0, 9],
      [9, 9],
    ]);
  });

  test.for([false, true])('with no opener, it names the best, as brute force does (hard: %s)', async (hard) => {
    const lists = { ...TRAP, dictionary: [...TRAP.dictionary, 'newts', 'flims'] };
    const words = [...lists.answers, ...lists.dictionary];
    const brute = new BruteForce(words, hard ? 'hard' : 'standard');
    const total = brute.leastTotal(lists.answers, 6);
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const solution = JSON.parse(await outputOf(lists, () => solve({ hard, json: true })));
    expect(solution).toEqual({ opener: expect.any(String), total, mean: total / 9 });
    expect(brute.totalAfter(solution.opener, lists.answers, 6)).toBe(total);
    expect(stderr).toHaveBeenLastCalledWith(expect.stringMatching(new RegExp(`Tried (\\d+) of \\1 openers.*${total}`)));
    expect(JSON.parse(await outputOf(lists, () => solve({ hard, json: true, opener: solution.opener })))).toEqual(
      solution,
    );
  });

  test('its progress names the best so far as it is spelled', async () => {
    const onProgress = vi.fn();
    const wordFiles = { ...writeLists({ answers: ['árbol'], dictionary: ['árbol'] }), language: 'es' };
    await solveBestOpener({ wordFiles, rules: 'standard' }, { threads: 1, onProgress });
    expect(onProgress).toHaveBeenLastCalledWith(1, 1, { openers: ['árbol'], total: 1 });
  });

  test('says so when no opener can finish in six guesses', async () => {
    vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const lists = { answers: TRAP.answers.slice(0, 8), dictionary: ['eight'] };
    await expect(outputOf(lists, () => solve({}))).rejects.toThrow('No strategy finds every answer in 6 guesses');
  });

  test('needs no search when the opener is the only answer', async () => {
    expect(await outputOf({ ...TRAP, answers: ['fight'] }, () => solve({ opener: 'fight' }))).toContain('Total:   1\n');
  });

  test('says so when an opener cannot finish in six guesses', async () => {
    await expect(outputOf(TRAP, () => solve({ opener: 'fight', hard: true }))).rejects.toThrow(
      new Failure('No strategy that opens with fight finds every answer in 6 guesses under hard rules.'),
    );
  });

  test('refuses a misshapen opener, and a list with no five-letter word', async () => {
    await expect(solve({ opener: 'go' })).rejects.toThrow('--opener must be 5 letters of the alphabet, not "go".');
    await expect(outputOf({ ...TRAP, answers: ['bill'] }, () => solve({ opener: 'fight' }))).rejects.toThrow(
      'has no 5-letter word',
    );
  });
});
