import { describe, expect, test } from 'vitest';
import { runProgram } from '../support/program.js';
import { scratchFile } from '../support/scratch.js';

const play = async (args, guesses, env = {}) =>
  (await runProgram(['play', ...args], { input: guesses.join('\n'), env })).stdout;
const SIX_MISSES = Array(6).fill('zzzzz');

test('a game reads like the documented transcript', async () => {
  expect(await play(['--word', 'edict'], ['stain', 'go', 'edict'])).toBe(
    [
      'Welcome to Wordle!',
      'The mystery word is a 5-letter English word.',
      'You have 6 chances to guess it.',
      '',
      'guess 1: stain',
      '  _ [t] _ [i] _ ',
      'guess 2: go',
      'Your guess must be 5 letters long.',
      'guess 2: edict',
      '  e d i c t ',
      '',
      'Congrats! You guessed it!\n',
    ].join('\n'),
  );
});

test('a loss gives the word, and the end of input does not', async () => {
  expect(await play(['--word', 'EDICT'], SIX_MISSES)).toMatch(/Sorry! Better luck next time!\nThe word was edict\.\n$/);
  expect(await runProgram(['play', '--word', 'edict'], { input: 'stain\r\n' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\[i\] _ \nguess 2: \n$/),
  });
});

test('a seed repeats its word, however the list is ordered', async () => {
  const words = ['pearl', 'edict', 'enact', 'nippy', 'nutty', 'depth', 'towel'];
  const wordOf = async (seed, list) =>
    /was (\w+)/.exec(await play([seed], SIX_MISSES, { WORDS_FILE: scratchFile(list.join('\n')) }))[1];
  const seeds = ['40', '41', '-42'];
  const [forwards, backwards] = await Promise.all(
    [words, words.toReversed()].map((list) => Promise.all(seeds.map((seed) => wordOf(seed, list)))),
  );
  expect(forwards).toEqual(backwards);
  expect(new Set(forwards).size).toBeGreaterThan(1);
});

test.for([
  [['--word', 'harps', '--rules', 'hidden-word'], ['heart'], '  H*++*\n'],
  [['--word', 'theme', '--rules', 'hard'], ['geese', 'shelf'], 'Hard rules: letter 5 must be E.'],
  [['--word', 'edict', '--dictionary'], ['abcde'], 'not in the dictionary'],
  [['--length', '7'], ['stain'], 'Your guess must be 7 letters long.'],
  [['--mode', 'adversarial'], Array(12).fill('zzzzz'), 'guess 12: zzzzz\n  _ _ _ _ _ \n\nSorry!'],
])('play %j', async ([args, guesses, expected]) => {
  expect(await play(args, guesses)).toContain(expected);
});

test('hint prints one hint a line', async () => {
  expect((await runProgram(['hint', 'HARPS', 'AAAAA', 'heart', 'ha'])).stdout).toBe('+A+++\nH*++*\nHA\n');
});

describe('bad input ends with one line that names the cause', () => {
  test.for([
    [['play', '4.5'], {}, 'The seed must be an integer'],
    [['play', '--word', 'hi'], {}, '--word must be 4 to 8 letters'],
    [['play', '--word', 'wh?t'], {}, '--word must only contain letters'],
    [['play', '--length', 'nine'], {}, '--length must be 4 to 8'],
    [['play', '--rules', 'easy'], {}, 'standard, hard, simple, hidden-word'],
    [['play', '1', '--mode', 'adversarial'], {}, 'takes no seed'],
    [['play'], { WORDS_FILE: 'missing.txt' }, 'missing.txt: there is no such file'],
    [['hint', 'HARPS', 'HARPIST'], {}, 'longer than the word'],
    [['chat'], { TIME_ZONE: 'Mars/Olympus' }, 'TIME_ZONE "Mars/Olympus"'],
    [['chat'], { DATABASE_URL: 'no/such/folder.db' }, 'its folder does not exist'],
    [['run'], {}, 'DISCORD_TOKEN is not set'],
    [['run'], { DISCORD_TOKEN: 'my token' }, 'DISCORD_TOKEN holds characters'],
    [['backup', 'copy.db'], {}, 'There is no database at'],
  ])('%j with %j', async ([args, env, cause]) => {
    const { status, stderr } = await runProgram(args, { env });
    expect(status).toBe(1);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
