import { ChannelType, PermissionFlagsBits as Bits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { parseConfig } from '../../src/config.js';
import { createPoster } from '../../src/discord/poster.js';
import { openBotRest, openWebhookRest } from '../../src/discord/rest.js';
import { TOKEN } from '../support/discord/loopback.js';
import { channelId, guildId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';
import { runProgram } from '../support/program.js';

const POST = /^POST \/channels/;
const UNAUTHORIZED = [401, { code: 0, message: '401: Unauthorized' }];

/** Servers 1 and up, each with a recap due in the channel of its own number. */
async function openWithRecaps(servers = 1, place = {}) {
  const opened = await openDiscord();
  const numbers = Array.from({ length: servers }, (_, n) => n + 1);
  opened.discord.gateway.guilds = numbers.map(guildId);
  const bot = await opened.startBot();
  for (const n of numbers) {
    const boss = opened.seat(n, { guild: n, channel: n, admin: true, ...place });
    await boss.send('wordle-admin recap').answer;
    await boss.slash('solo', { word: 'edict' });
  }
  await bot.stop();
  const recaps = () => opened.discord.posts.filter(({ text }) => text.includes('Wordle recap'));
  return { ...opened, recaps };
}

async function openPoster() {
  const { discord, env } = await openDiscord();
  const config = parseConfig(env).discord;
  return {
    discord,
    poster: createPoster({ rest: openBotRest(config, TOKEN), webhooks: openWebhookRest(config), report() {} }),
  };
}

test('after one 401, posts go on', async () => {
  const { discord, poster } = await openPoster();
  discord.faults.push({ route: POST, response: UNAUTHORIZED, times: 1 });
  expect((await poster.post(channelId(1), { text: 'Hello' }, 'a')).refusal.code).toBe('unsent');
  expect(await poster.post(channelId(1), { text: 'Hello' }, 'a')).toHaveProperty('messageId');
});

test('a 401 that a second look confirms ends the bot with the cause', async () => {
  const { discord, boss, startBot } = await openDiscord();
  const bot = await startBot();
  discord.faults.push({ route: /^\w+ \/(channels|applications)/, response: UNAUTHORIZED });
  await boss.submit(await boss.slash('challenge'), 'planet');
  await expect(bot.serving).rejects.toThrow('rejected DISCORD_TOKEN');
});

test('a long rate limit at the start is named as the cause', async () => {
  const { discord, env } = await openDiscord();
  discord.faults.push({ route: /applications\/@me/, response: [429, { message: 'Wait' }], retryAfter: 3599 });
  expect((await runProgram(['run'], { env })).stderr).toContain('rate limited the bot for 60 more minutes');
});

test("posts keep to a channel's rate limit, and all arrive", async () => {
  const { discord, poster } = await openPoster();
  await Promise.all([...'abcdefg'].map((key) => poster.post(channelId(1), { text: key }, key)));
  expect([discord.posts.length, discord.rateLimits.refused]).toEqual([7, 0]);
});

test.for([
  [403, 50278, 'does not let me message you'],
  [403, 50009, 'verification level'],
  [400, 40058, 'takes no ordinary messages'],
  [400, 220999, 'Discord refused the post'],
])('a recap refused with %d and code %d is paused, with the cause', async ([status, code, cause]) => {
  const { discord, boss, startBot } = await openWithRecaps();
  discord.faults.push({ route: POST, response: [status, { code, message: 'No' }] });
  await startBot('2027-01-11T09:00:00Z');
  await expect
    .poll(async () => (await boss.send('wordle-admin settings').answer).text, { interval: 200 })
    .toContain(cause);
});

test.for([
  { afterEffect: false, botCanRead: true, times: 1 },
  { afterEffect: true, botCanRead: true, times: 1 },
  { afterEffect: true, botCanRead: false, times: 1 },
  { afterEffect: false, botCanRead: false, times: 0 },
])('after 40 minutes of 503 in a channel with chat: %j', async ({ afterEffect, botCanRead, times }) => {
  const { discord, ben, recaps, startBot } = await openWithRecaps(1, { botCanRead });
  discord.faults.push({ route: POST, response: [503], afterEffect });
  const during = await startBot('2027-01-11T09:00:00Z');
  await expect.poll(during.log).toContain('A post failed');
  await during.stop();
  // More than a page, and one of them an imitation.
  for (let n = 0; n < 120; n += 1) ben.say('**Wordle recap** · 10 Jan', Date.parse('2027-01-11T09:20:00Z'));

  discord.faults.pop();
  const after = await startBot('2027-01-11T09:40:00Z');
  await after.stop();
  await (await startBot('2027-01-11T09:50:00Z')).stop();
  expect([recaps().length, after.log().includes('Read Message History')]).toEqual([times, !botCanRead]);
});

test('a live card that arrived during an outage is found and kept up, not posted again', async () => {
  const { discord, ada, boss, startBot } = await openDiscord();
  discord.faults.push({ route: POST, response: [503], afterEffect: true });
  const during = await startBot('2027-01-10T12:00:00Z');
  await boss.send('wordle-admin recap', { live: true }).answer;
  await expect.poll(during.log).toContain('A post failed');
  await during.stop();

  discord.faults.pop();
  const after = await startBot('2027-01-10T12:40:00Z');
  await ada.slash('solo', { word: 'edict' });
  await after.stop();
  await startBot('2027-01-10T12:41:00Z');
  await expect.poll(() => discord.posts.map(({ text }) => text)).toEqual([expect.stringContaining(ada.id)]);
});

test('channels that never answer hold up no other recap', async () => {
  const { discord, recaps, startBot } = await openWithRecaps(70);
  const stalled = [1, 2, 3, 4].map(channelId).join('|');
  discord.faults.push({ route: new RegExp(`POST /channels/(${stalled})`), response: null });
  const bot = await startBot('2027-01-11T09:00:00Z');
  onTestFinished(() => discord.stop());
  await expect.poll(() => recaps().length).toBe(66);
  expect(bot.log()).not.toContain('A post failed');
});

test.for([
  [{ botSends: Bits.SendMessagesInThreads }, 'Give me Send Messages there'],
  [{ botSends: Bits.SendMessages, thread: true }, 'Give me Send Messages in Threads there'],
])('a recap here names the permission that this kind of channel needs (%#)', async ([place, advice]) => {
  const { seat, startBot } = await openDiscord();
  await startBot();
  const boss = seat(9, { admin: true, ...place });
  expect((await boss.send('wordle-admin recap').answer).text).toContain(advice);
  expect((await boss.send('wordle-admin setup').answer).text).toContain(advice);
  const allowed = seat(9, { admin: true, thread: place.thread });
  expect((await allowed.send('wordle-admin recap').answer).text).not.toContain('I cannot post');
});

test.for([
  [ChannelType.GuildText, 0n, 'View Channel and Send Messages'],
  [ChannelType.PublicThread, Bits.ViewChannel | Bits.SendMessages, 'Send Messages in Threads'],
  [ChannelType.GuildVoice, Bits.ViewChannel | Bits.Connect, 'Send Messages'],
  [ChannelType.GuildVoice, Bits.ViewChannel | Bits.SendMessages, 'Connect'],
  [ChannelType.GuildStageVoice, Bits.ViewChannel | Bits.SendMessages | Bits.Connect, undefined],
])('a recap in a chosen channel of type %d is checked there (%#)', async ([type, held, lacking]) => {
  const { discord, boss, startBot } = await openDiscord();
  await startBot();
  const id = channelId(5);
  const resolved = { channels: { [id]: { id, type, app_permissions: String(held) } } };
  const { text } = await boss.send('wordle-admin recap', { channel: id }, undefined, resolved).answer;
  expect(new RegExp(`I cannot post in <#${id}> yet. Give me (.*) there`).exec(text)?.[1]).toBe(lacking);
  const recap = discord.commands[1].options.find(({ name }) => name === 'recap');
  expect(recap.options[0].channel_types).toContain(type);
});

test('a recap where the bot may send only in threads is refused by Discord, and paused', async () => {
  const place = { botSends: Bits.SendMessagesInThreads };
  const { seat, recaps, startBot } = await openWithRecaps(1, place);
  await startBot('2027-01-11T09:00:00Z');
  const boss = seat(9, { admin: true, ...place });
  await expect
    .poll(async () => (await boss.send('wordle-admin settings').answer).text, { interval: 200 })
    .toMatch(/It is paused. I cannot post .* Give me Send Messages there. Then run/);
  expect(recaps()).toEqual([]);
});
