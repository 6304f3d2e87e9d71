import { InteractionResponseType } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { parseConfig } from '../../src/config.js';
import { toRequest } from '../../src/discord/incoming.js';
import { Interactions } from '../../src/discord/interactions.js';
import { openWebhookRest } from '../../src/discord/rest.js';
import { openCommunity } from '../support/community.js';
import { holdLock } from '../support/hold-lock.js';
import { guildId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';

/** Interactions whose first answer is handed straight back, as an HTTP endpoint would in its response. */
async function openEndpoint() {
  const { discord, env, ada, startBot } = await openDiscord();
  // Only to register the commands.
  await (await startBot()).stop();
  const { router, location } = await openCommunity('sqlite');
  const [types, errors] = [[], []];
  const interactions = new Interactions(router, openWebhookRest(parseConfig(env).discord), {
    finished: () => {},
    report: (error) => errors.push(error),
  });
  discord.faults.push({ route: /\/callback$/, response: [404, { code: 0, message: 'Not Found' }] });
  discord.deliver = (exchange) =>
    interactions.receive(exchange.interaction, async ({ type, data, files = [] }) => {
      types.push(type);
      return exchange.callback({ type, data }, files)[0] === 204 ? { messageId: null } : null;
    });
  onTestFinished(async () => {
    await interactions.drain();
    expect(errors).toEqual([]);
  });
  return { ada, discord, router, types, location };
}

test('replies, forms, updates and files all go out through the first answer that is passed in', async () => {
  const { ada, types } = await openEndpoint();
  const board = await ada.submit(await ada.press(await ada.slash('solo'), 'Guess'), 'stain');
  expect(board).toMatchObject({ ephemeral: true, text: expect.stringContaining('5 guesses left') });
  expect((await ada.slash('data export')).files).toMatchObject([{ name: 'wordle-data.json' }]);
  const { ChannelMessageWithSource: Message, Modal, UpdateMessage } = InteractionResponseType;
  expect(types).toEqual([Message, Modal, UpdateMessage, Message]);
});

test('a slow command is deferred through it, and completed by webhook', async () => {
  const { ada, types, location } = await openEndpoint();
  const release = await holdLock(location, guildId(1));
  const answer = ada.slash('start');
  await expect.poll(() => types).toEqual([InteractionResponseType.DeferredChannelMessageWithSource]);
  release();
  expect(await answer).toMatchObject({ kind: 'edit', text: expect.stringContaining('Daily Wordle') });
});

test('a retry that is deferred, of a command whose first process died after acting, is not left thinking', async () => {
  const { ada, discord, router, location } = await openEndpoint();
  const retry = discord.deliver;
  discord.deliver = () => {};
  const exchange = ada.send('wordle start');
  await router.route(toRequest(exchange.interaction)).run();
  const release = await holdLock(location, guildId(1));
  retry(exchange);
  await expect.poll(() => exchange.deferred).toBe(true);
  release();
  expect((await exchange.answer).text).toContain('check the board');
});
