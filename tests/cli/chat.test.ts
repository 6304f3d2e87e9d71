import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { parseCommandLine } from '../../src/terminal/command-line.js';
import { PROJECT, runProgram } from '../support/program.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

async function chat(lines, { cwd = scratchFolder(), env = {} } = {}) {
  const result = await runProgram(['chat'], {
    input: lines.join('\n'),
    cwd,
    env: { WORDS_FILE: scratchFile('edict'), ...env },
  });
  expect(result).toMatchObject({ status: 0, stderr: '' });
  return result.stdout;
}

test.for([
  ['/wordle guess word:stain', { word: 'stain' }],
  ['/Wordle GUESS  stain', { word: 'stain' }],
  ['/wordle guess word: stain', { word: 'stain' }],
  ['/wordle guess word:ab cd', { word: 'ab cd' }],
  ['/wordle start hard practice 6', { rules: 'hard', mode: 'practice', length: '6' }],
  ['/wordle stats "Ada L"', { member: 'Ada L' }],
  ['/wordle-admin settings timezone:America/New_York cooldown:5', { timezone: 'America/New_York', cooldown: '5' }],
  ['/wordle-admin recap off', { off: true }],
  ['/wordle data', undefined],
])('%s has the options %j', ([line, options]) => {
  expect(parseCommandLine(line, COMMANDS)?.options).toEqual(options);
});

test("a game outlasts the chat, in a file apart from the bot's, and names stay literal", async () => {
  const options = { cwd: scratchFolder(), env: { DATABASE_URL: 'live.db' } };
  await chat(['/wordle start practice', ':as **_x_** @everyone', '/wordle guess stain'], options);
  expect(await chat([':as ben', '/wordle guess word:edict'], options)).toContain(
    '  stain  _ [t] _ [i] _ @**_x_** @everyone\n  edict  e d i c t @ben\n  Congrats!',
  );
  expect(readdirSync(options.cwd)).toEqual(['live-chat.db']);
});

test('buttons, forms, posts and files work', async () => {
  const cwd = scratchFolder();
  const lines = [
    '/wordle challenge',
    'planet',
    'far away',
    ':as ben',
    ':press guess',
    'plants',
    '/wordle data export',
    'hello',
    ':quit',
    '/wordle help',
  ];
  const output = await chat(lines, { cwd });
  expect(output).toMatch(/Clue: far away[^]*plants {2}p l a n \[t\] _ @ben[^]*Saved as[^]*That is not a command/);
  expect(output).not.toMatch(/planet|How to play/);
  expect(readFileSync(join(cwd, 'wordle-data.json'), 'utf8')).toContain('plants');
});

test('with no token, the start says how to get one and opens the chat', async () => {
  const command = [
    process.execPath,
    '--input-type=module',
    '-e',
    `(await import('${PROJECT}dist/src/cli/run.js')).start()`,
  ];
  expect((await runProgram([], { command, input: '/wordle start\n' })).stdout).toMatch(
    /no DISCORD_TOKEN yet[^]*Daily Wordle/,
  );
});

test('two members race at one keyboard, each on their own board', async () => {
  const output = await chat([
    ...['/wordle race ada', ':press join', ':as ada', ':press join', ':press guess', 'stain'],
    ...[':as you', ':press guess', 'edict', ':as ada', ':press guess', 'edict'],
  ]);
  expect(output).toMatch(/The word was edict[^]*🥇 @you 1\/6[^]*🥈 @ada 2\/6[^]*‹Rematch›/);
});

test('with typing on, a word that is said is a guess', async () => {
  expect(await chat(['/wordle-admin typing', '/wordle start', ':say stain'])).toContain('5 guesses left');
});
