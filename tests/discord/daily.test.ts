import { expect, test } from 'vitest';
import { guildId } from '../support/discord/seat.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';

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
