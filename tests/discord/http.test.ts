import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_BODY_BYTES } from '../../src/discord/http/endpoint.js';
import { MINUTE } from '../../src/game/calendar.js';
import { openForTest } from '../support/databases.js';
import { CONTENT_SWITCH } from '../support/discord/channels.js';
import { channelId, guildId } from '../support/discord/seat.js';
import { freePort } from '../support/free-port.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';
import { noonOf, pointsOf, share, TODAY } from '../support/outside.js';
import { runProgram } from '../support/program.js';

const PING = '{"type":1}';

async function openOverHttp(intervals = {}) {
  const opened = await openDiscord({ intervals });
  const port = await freePort();
  Object.assign(opened.env, { INTERACTIONS_PORT: String(port), INTERACTIONS_HOST: '127.0.0.1' });
  const origin = `http://127.0.0.1:${port}`;
  opened.discord.endpoint.url = `${origin}/interactions`;
  return { ...opened, origin, endpoint: opened.discord.endpoint };
}

async function openOtherProgram() {
  const server = createServer((_, response) => response.end()).listen(0);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test('replies, forms, pictures and tidying work with no gateway, and a replay acts once', async () => {
  const { discord, endpoint, ada, boss, startBot } = await openOverHttp();
  await startBot();
  await boss.send('wordle-admin settings', { style: 'image' }).answer;
  const start = ada.send('wordle start');
  const guess = await ada.submit(await ada.press(await start.answer, 'Guess'), 'stain');
  expect(guess.files).toMatchObject([{ name: 'board.png' }]);
  await expect.poll(() => start.deleted).toBe(true);

  const second = ada.send('wordle guess', { word: 'light' });
  await second.answer;
  expect((await endpoint.post(JSON.stringify(second.interaction))).status).toBe(202);
  expect((await ada.slash('board')).text).toContain('4 guesses left');
  expect([second.shown.length, discord.gateway.logins]).toEqual([1, []]);
});

test('a slow command is deferred, and a stop waits for it', async () => {
  const { ada, location, startBot } = await openOverHttp({ deferAfter: 100 });
  const bot = await startBot();
  const release = await holdLock(location, guildId(1));
  const exchange = ada.send('wordle start');
  await expect.poll(() => exchange.deferred).toBe(true);
  const stopped = bot.stop();
  release();
  await stopped;
  expect(exchange.shown).toMatchObject([{ kind: 'edit', text: expect.stringContaining('Daily Wordle') }]);
});

test('only what Discord has just signed is taken', async () => {
  const { discord, endpoint, origin, startBot } = await openOverHttp();
  const bot = await startBot();
  const status = async (...request) => (await endpoint.post(...request)).status;
  const signed = endpoint.sign(PING);
  expect(await endpoint.post(PING)).toEqual({ status: 200, text: PING });
  expect([
    await status(PING, {}),
    await status('{"type":2}', signed),
    await status(PING, { ...signed, 'x-signature-timestamp': '1' }),
    await status(PING, { ...signed, 'x-signature-ed25519': 'zz' }),
    await status(PING, endpoint.sign(PING, discord.clock() - 6 * MINUTE)),
    await status(PING, endpoint.sign(PING, discord.clock() + 6 * MINUTE)),
  ]).toEqual(Array(6).fill(401));
  expect(bot.log().match(/Check this host's clock/g)).toHaveLength(1);

  expect([await status(PING.padEnd(MAX_BODY_BYTES)), await status(PING.padEnd(MAX_BODY_BYTES + 1))]).toEqual([
    200, 413,
  ]);
  expect([await status('{'), await status('null'), await status('{"type":2}')]).toEqual([400, 400, 400]);
  expect([(await fetch(endpoint.url)).status, (await fetch(`${origin}/metrics`)).status]).toEqual([405, 404]);
  expect(await (await fetch(`${origin}/health`)).json()).toEqual({ endpoint: true, database: true });
});

test('typed guesses say that they need the gateway', async () => {
  const { discord, boss, startBot } = await openOverHttp();
  discord.gateway.flags = CONTENT_SWITCH;
  await startBot();
  expect((await boss.send('wordle-admin typing').answer).text).toContain("need Discord's gateway");
});

test('a tracked channel is polled, and each new result gets its ✅', async () => {
  const { discord, ada, ben, boss, startBot } = await openOverHttp();
  discord.gateway.flags = CONTENT_SWITCH;
  let now = noonOf(TODAY);
  await startBot(() => now);
  ada.say(share(TODAY - 1, 4), noonOf(TODAY - 1));
  const tracking = boss.send('wordle-admin track');
  await expect.poll(() => tracking.shown.map(({ text }) => text).join()).toContain('Recorded: 1.');

  ada.say('Well done');
  const { id } = ben.say(share(TODAY, 3));
  // Only one round of polling may start in 20 seconds.
  now += MINUTE;
  await expect.poll(() => discord.channels.reactions).toEqual([id]);
  expect(pointsOf(await ada.slash('leaderboard'), ben.id)).toBe(8);
});

test("the bot's servers are polled, and only a whole list starts the 30 days", async () => {
  const { discord, location, seat, startBot } = await openOverHttp();
  discord.gateway.guilds = Array.from({ length: 250 }, (_, n) => guildId(n));
  const first = await startBot('2027-01-01T12:00:00Z');
  for (const guild of [1, 249]) await seat(1, { guild, channel: guild }).slash('start');
  await first.stop();
  const database = await openForTest(location);
  const removed = async () =>
    (await database.sql('select id from servers where removed_at is not null')).map(({ id }) => id);

  discord.gateway.guilds.splice(1, 1);
  let pages = 0;
  const fault = { route: /@me\/guilds/, response: [403, { code: 0, message: 'Forbidden' }] };
  discord.onRequest = (route) => void (fault.route.test(route) && ++pages === 2 && discord.faults.push(fault));
  const second = await startBot('2027-01-02T12:00:00Z');
  await expect.poll(second.log).toContain('Polling failed');
  await second.stop();
  expect(await removed()).toEqual([]);

  discord.faults.pop();
  const third = await startBot('2027-01-02T12:00:00Z');
  await expect.poll(removed).toEqual([guildId(1)]);
  await third.stop();
  await startBot('2027-02-02T12:00:00Z');
  await expect.poll(() => database.sql('select id from servers'), { timeout: 40_000 }).toEqual([{ id: guildId(249) }]);
});

test('a server that has just added the bot counts as having it, until a new list says otherwise', async () => {
  const { discord, seat, startBot } = await openOverHttp();
  await startBot();
  const bosses = [7, 8].map((guild) => seat(guild, { guild, channel: guild, admin: true }));
  const lacksBot = () =>
    Promise.all(bosses.map(async (boss) => /has added me/.test((await boss.send('wordle-admin recap').answer).text)));
  discord.gateway.guilds.push(guildId(7));
  expect(await lacksBot()).toEqual([false, false]);
  await expect.poll(lacksBot, { interval: 500 }).toEqual([false, true]);
});

test('a server that is new to the list is welcomed, and those of the first list are not', async () => {
  const { discord, ada, seat, startBot } = await openOverHttp();
  discord.gateway.guildContents = () => ({ system_channel_id: channelId(70), preferred_locale: 'en-US' });
  const listed = new Promise((resolve) => (discord.onRequest = (route) => route.endsWith('@me/guilds') && resolve()));
  await startBot();
  await listed;
  await ada.slash('help');
  discord.gateway.guilds.push(guildId(7));
  // A command from a server that is not listed has the list fetched early.
  await seat(1, { guild: 8 }).slash('help');
  await expect.poll(() => discord.posts).toMatchObject([{ text: expect.stringContaining('Hello') }]);
});

test('a duel is played, and its card shows the end', async () => {
  const { ada, ben, startBot } = await openOverHttp();
  await startBot();
  const race = ada.send('wordle race', { opponent: ben.id });
  for (const member of [ada, ben]) {
    const board = await member.press(await race.answer, 'Join');
    await member.submit(await member.press(board, 'Guess'), 'edict');
  }
  await expect.poll(() => race.shown.at(-1).text).toContain('The race is over');
});

test('recaps are posted', async () => {
  const { discord, ada, boss, startBot } = await openOverHttp();
  const first = await startBot();
  await boss.send('wordle-admin recap').answer;
  await ada.slash('solo', { word: 'edict' });
  await first.stop();
  await startBot('2027-01-11T09:00:00Z');
  await expect
    .poll(() => discord.posts[0])
    .toMatchObject({ channelId: channelId(1), text: expect.stringContaining('Wordle recap') });
});

test('doctor checks that the portal and the settings agree, and that the URL leads to the bot', async () => {
  const { endpoint, env, origin, spawnBot } = await openOverHttp();
  const finding = async (settings = env) =>
    /^\w+ +Endpoint: .*/m.exec((await runProgram(['doctor'], { env: settings })).stdout)[0];
  expect(await finding()).toMatch(/^FAIL.*does not answer.*Start the bot/);
  await spawnBot();
  expect(await finding()).toMatch(/^ok/);
  expect(await finding({ ...env, INTERACTIONS_PORT: '' })).toMatch(/^FAIL.*Clear it.*or set INTERACTIONS_PORT/);
  endpoint.url = `${origin}/wrong`;
  expect(await finding()).toMatch(/^FAIL.*answers 404/);
  endpoint.url = null;
  expect(await finding()).toMatch(/^FAIL.*enter https:.* as the Interactions Endpoint URL/);
});

test('a port that is taken ends the start with the setting to mend', async () => {
  const { env } = await openOverHttp();
  const settings = { ...env, INTERACTIONS_PORT: String(await openOtherProgram()) };
  expect(await runProgram(['run'], { env: settings })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot take interactions on .*INTERACTIONS_PORT \d+: .*EADDRINUSE/),
  });
});

test('PORT serves health, but not the metrics', async () => {
  const { startBot } = await openDiscord();
  const port = await freePort();
  await startBot(undefined, { PORT: String(port), METRICS_PORT: String(await freePort()) });
  const status = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
  expect(await Promise.all(['/', '/health', '/metrics'].map(status))).toEqual([200, 200, 404]);
});

test('PORT may be the same as INTERACTIONS_PORT, or be taken by another program', async () => {
  const { env, startBot } = await openOverHttp();
  const same = await startBot(undefined, { PORT: env.INTERACTIONS_PORT });
  await same.stop();
  expect(same.log()).not.toContain('Cannot serve');
  expect((await startBot(undefined, { PORT: String(await openOtherProgram()) })).log()).toContain(
    'Cannot serve health',
  );
});
