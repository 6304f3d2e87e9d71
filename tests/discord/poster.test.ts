import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config.js';
import { createPoster } from '../../src/discord/poster.js';
import { openBotRest, openWebhookRest } from '../../src/discord/rest.js';
import { TOKEN } from '../support/discord/loopback.js';
import { channelId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';

const picture = (content) => ({ name: 'board.png', bytes: Buffer.from(content), altText: content });
const FIRST = { text: 'First', buttons: [{ id: 'solo', label: 'Play' }], files: [picture('old')] };

async function openWithPost() {
  const { discord, env } = await openDiscord();
  const errors = [];
  const report = (error) => errors.push(error);
  const config = parseConfig(env).discord;
  const poster = createPoster({
    rest: openBotRest(config, TOKEN),
    webhooks: openWebhookRest(config),
    report,
    reportForm: report,
  });
  return { discord, poster, errors, posted: await poster.post(channelId(1), FIRST, 'first') };
}

test('a post that is sent again has the same ID', async () => {
  const { discord, poster, posted } = await openWithPost();
  expect(posted).toEqual({ channelId: channelId(1), messageId: discord.posts[0].id });
  expect(await poster.post(channelId(1), FIRST, 'first')).toEqual(posted);
});

test('an edit replaces the whole message', async () => {
  const { discord, poster, posted } = await openWithPost();
  expect(await poster.edit(posted, { text: 'Second', files: [picture('new')] })).toEqual({ found: true });
  expect(discord.posts).toMatchObject([{ text: 'Second', buttons: [], files: [{ bytes: Buffer.from('new') }] }]);
  await poster.edit(posted, { text: 'Third' });
  expect(discord.posts).toMatchObject([{ id: posted.messageId, text: 'Third', files: [] }]);
});

test('a deletion takes one message, and to find it gone is no fault', async () => {
  const { discord, poster, posted, errors } = await openWithPost();
  await poster.post(channelId(1), { text: 'Other' }, 'other');
  expect(await poster.delete(posted)).toEqual({ found: true });
  expect(await poster.delete(posted)).toEqual({ found: false });
  expect(await poster.edit(posted, { text: 'Second' })).toEqual({ found: false });
  expect(discord.posts).toMatchObject([{ text: 'Other' }]);
  expect(errors).toEqual([]);
});

test.for([
  ['edit', /^PATCH/, ['Second']],
  ['delete', /^DELETE/, []],
])('%s is refused with its cause, and outlasts a passing fault', async ([method, route, left]) => {
  const { discord, poster, posted, errors } = await openWithPost();
  discord.faults.push({ route, response: [403, { code: 50001, message: 'Missing Access' }], times: 1 });
  const { refusal } = await poster[method](posted, { text: 'Second' });
  expect(refusal).toMatchObject({ code: 'no-permission', cause: { code: 50001 } });

  discord.faults.push({ route, response: [502], times: 1 });
  expect(await poster[method](posted, { text: 'Second' })).toEqual({ found: true });
  expect(discord.posts.map(({ text }) => text)).toEqual(left);
  expect(errors).toEqual([refusal.cause]);
});

test.for([
  ['opens the thread that it still lacks', undefined],
  ['has the thread that it opened', 'Today'],
])('a post that a search finds %s', async ([, threadName]) => {
  const { poster, errors } = await openWithPost();
  const { messageId } = await poster.post(channelId(1), { text: 'Opener', threadName }, 'opener');
  const found = await poster.search(channelId(1), { text: 'Opener', threadName: 'Today' }, Date.UTC(2020, 0));
  expect(found).toEqual({ sighting: 'found', messageId, threadId: messageId });
  expect(errors).toEqual([]);
});
