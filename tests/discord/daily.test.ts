import { expect, test } from 'vitest';
import { guildId } from '../support/discord/seat.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';

test('the set-up changes in place with each menu, and one press sets what is recommended', async () => {
  const { discord, boss, startBot } = await openDiscord();
  await startBot();
  const setup = await boss.send('wordle-admin setup').answer;
  expect(await boss.choose(setup, 'Time zone', 'Asia/Tokyo')).toMatchObject({
    kind: 'update',
    text: expect.stringContaining('changing to `Asia/Tokyo`'),
  });
  expect((await boss.choose(setup, 'More options', 'filter', 'names')).text).toMatch(
    /Filter: on\nFreezes: none\nTidy: off.*\nNames: display names/,
  );
  expect((await boss.press(setup, 'Use recommended')).text).toMatch(
    /Dictionary: on\nStyle: image\n.*\nTurns: 3[^]*Freezes: up to 2[^]*Live card: on/,
  );
  await expect.poll(() => discord.posts).toMatchObject([{ text: expect.stringContaining('Who has played') }]);
});

test('a slow solo guess updates its own message, and a slow analysis is as public as a quick one', async () => {
  const { ada, ben, location, startBot } = await openDiscord({ intervals: { deferAfter: 200 } });
  await startBot();
  await ben.slash('start');
  await ben.guess('edict');
  const form = await ada.press(await ada.slash('solo'), 'Guess');
  const release = await holdLock(location, guildId(1));
  const [guess, analysis] = [ada.submit(form, 'stain'), ben.send('wordle analyze')];
  await expect.poll(() => analysis.deferred).toBe(true);
  release();
  expect(await guess).toMatchObject({ kind: 'edit', ephemeral: true, text: expect.stringContaining('5 guesses left') });
  expect([await analysis.answer, analysis.deleted]).toMatchObject([{ kind: 'follow-up', ephemeral: false }, true]);
});
