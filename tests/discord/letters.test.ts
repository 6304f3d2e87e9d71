import { expect, test } from 'vitest';
import { tilesFor } from '../../src/render/board/letter-tiles.js';
import { packOf } from '../../src/words/pack.js';
import { refusal } from '../support/discord/exchange.js';
import { openDiscord } from '../support/live-bot.js';
import { runProgram } from '../support/program.js';

const ENGLISH = tilesFor(packOf('en').alphabet).map(({ name }) => name);
const UPLOAD = /^POST .*\/emojis$/;
const emojisIn = ({ text }) => [...text.matchAll(/<:(\w+):(\d+)>/g)].map(([, name, id]) => ({ name, id }));

/** The clock runs, since a lease has to end. */
async function open() {
  const rig = await openDiscord({ intervals: { tileLease: 1000 } });
  const since = Date.now();
  const clock = () => Date.UTC(2027, 0, 10, 12) + Date.now() - since;
  return { ...rig, startBot: () => rig.startBot(clock), names: () => rig.discord.emojis.map(({ name }) => name) };
}

test('a set is installed when it is first wanted, through rate limits and lost answers, beside the emojis that were there', async () => {
  const { discord, ada, names, startBot } = await open();
  discord.emojis.push({ id: '1', name: 'party' });
  await startBot();
  await ada.slash('solo', { word: 'stain' });
  expect(names()).toEqual(['party']);

  discord.faults.push(
    { route: UPLOAD, response: [429, { retry_after: 0.2 }], times: 2 },
    { route: UPLOAD, response: refusal(502, 0, 'Bad Gateway'), afterEffect: true, times: 1 },
  );
  await ada.slash('preferences', { style: 'letters' });
  expect((await ada.slash('board')).text).toContain('⬛🟨⬛🟨⬛');
  await expect.poll(names).toEqual(['party', ...ENGLISH]);
  await expect.poll(async () => emojisIn(await ada.slash('board')).length, { interval: 500 }).toBe(30 + 26);
  const board = await ada.slash('board');
  expect(
    emojisIn(board)
      .slice(0, 5)
      .map(({ name }) => name),
  ).toEqual(['wA_S', 'wP_T', 'wA_A', 'wP_I', 'wA_N']);
  expect([discord.emojis, board.files]).toEqual([expect.arrayContaining(emojisIn(board)), []]);
});

test('an install that was cut short goes on after a restart, once between two processes, and doctor follows it', async () => {
  const { discord, boss, env, names, startBot } = await open();
  const fault = { route: UPLOAD, when: () => names().length >= 40, response: refusal(500, 0, 'Down') };
  discord.faults.push(fault);
  const bot = await startBot();
  await boss.send('wordle-admin settings', { style: 'letters' }).answer;
  await expect.poll(bot.log).toContain('Lettered tiles were not installed');
  await bot.stop();
  expect((await runProgram(['doctor'], { env })).stdout).toContain('Lettered tiles: en has 40 of 105 emojis');

  fault.times = 0;
  await Promise.all([startBot(), startBot()]);
  await expect.poll(names).toEqual(ENGLISH);
});
