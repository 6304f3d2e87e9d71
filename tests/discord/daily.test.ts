import { expect, test, vi, onTestFinished } from 'vitest';
import { guildId } from '../support/discord/seat.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';

const boardsLeft = (discord) =>
  [...discord.exchanges.values()]
    .filter(({ deleted, shown: [first] }) => !deleted && first?.kind !== 'modal' && !first?.ephemeral)
    .map(({ shown }) => shown[0].text);

test('a game leaves one board, through the form and a restart too', async () => {
  const { discord, ada, startBot } = await openDiscord();
  const bot = await startBot();
  await ada.submit(await ada.press(await ada.slash('start'), 'Guess'), 'stain');
  await bot.stop();
  await startBot();
  await Promise.all(['light', 'merit', 'edict'].map((word) => ada.guess(word)));
  await expect.poll(() => boardsLeft(discord)).toEqual([expect.stringContaining('Congrats')]);
});

test('an expired token is not used to remove a board', async () => {
  const { discord, ada, startBot } = await openDiscord();
  await startBot();
  await ada.slash('start');
  const later = Date.now() + 15 * 60_000;
  const clock = vi.spyOn(Date, 'now').mockReturnValue(later);
  onTestFinished(() => clock.mockRestore());
  const byToken = {
    route: /^DELETE \/webhooks/,
    response: [401, { code: 50027, message: 'Invalid Webhook Token' }],
    times: 1,
  };
  discord.faults.push(byToken);
  await ada.guess('stain');
  await expect.poll(() => boardsLeft(discord)).toHaveLength(1);
  expect(byToken.times).toBe(1);
});

test('with tidy off every board stays, but a cancelled game still loses its last', async () => {
  const { discord, ada, boss, startBot } = await openDiscord();
  await startBot();
  await boss.send('wordle-admin settings', { tidy: false }).answer;
  await ada.slash('start');
  await ada.guess('stain');
  expect(boardsLeft(discord)).toHaveLength(2);
  await boss.send('wordle-admin cancel').answer;
  await expect
    .poll(() => boardsLeft(discord))
    .toEqual([expect.stringContaining('6 guesses'), expect.stringContaining('cancelled')]);

  await ada.submit(await ada.slash('challenge'), 'planet');
  await expect.poll(() => discord.posts).toHaveLength(1);
  await boss.send('wordle-admin cancel').answer;
  await expect.poll(() => discord.posts).toEqual([]);
});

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
  const { ada, ben, location, startBot } = await openDiscord();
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
