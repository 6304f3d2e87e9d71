import { expect, test } from 'vitest';
import { toRequest } from '../../src/discord/incoming.js';
import { openCommunity } from '../support/community.js';
import { guildId } from '../support/discord/seat.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';

const intervals = { deferAfter: 50 };

test('replies, forms, updates and pictures each take one callback, and no other request', async () => {
  // The first picture waits for its thread to start.
  const { discord, ada, startBot } = await openDiscord({ intervals: { deferAfter: 2900 } });
  await startBot();
  const requests = [];
  discord.onRequest = (route) => void requests.push(route.split('/').at(-1));
  const board = await ada.submit(await ada.press(await ada.slash('solo'), 'Guess'), 'stain');
  expect(board).toMatchObject({ kind: 'update', ephemeral: true, text: expect.stringContaining('5 guesses left') });
  await ada.slash('preferences', { style: 'image' });
  expect((await ada.slash('solo')).files).toMatchObject([{ name: 'board.png' }]);
  expect(requests).toEqual(Array(5).fill('callback'));
});

test.for([
  ['is accepted', []],
  ['is accepted, but its response is lost', [{ route: /callback$/, response: [400], times: 1, afterEffect: true }]],
])('a slow command is completed by an edit when its deferral %s', async ([, faults]) => {
  const { discord, ada, location, startBot } = await openDiscord({ intervals });
  await startBot();
  discord.faults.push(...faults);
  const release = await holdLock(location, guildId(1));
  const exchange = ada.send('wordle start');
  await expect.poll(() => exchange.deferred).toBe(true);
  release();
  expect(await exchange.answer).toMatchObject({ kind: 'edit', text: expect.stringContaining('Daily Wordle') });
});

test('a retry that is deferred, of a command whose first process died after acting, is not left thinking', async () => {
  const { discord, ada, location, startBot } = await openDiscord({ intervals });
  await startBot();
  const { router } = await openCommunity('sqlite', { location });
  const deliver = discord.deliver.bind(discord);
  discord.deliver = () => {};
  const exchange = ada.send('wordle start');
  await router.route(toRequest(exchange.interaction)).run();
  const release = await holdLock(location, guildId(1));
  deliver(exchange);
  await expect.poll(() => exchange.deferred).toBe(true);
  release();
  expect((await exchange.answer).text).toContain('check the board');
});
