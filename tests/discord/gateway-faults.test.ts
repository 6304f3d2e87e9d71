import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { backOffAfter } from '../../src/discord/gateway/logins.js';
import { INTERVALS } from '../../src/discord/intervals.js';
import { FULL_DAY } from '../../src/game/calendar.js';
import { DIALECTS, openForTest } from '../support/databases.js';
import { guildId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';
import { runProgram } from '../support/program.js';

const [RECONNECT, INVALID_SESSION] = [7, 9];

async function openDeadGateway(manner: string) {
  const server = createServer((_, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `ws://127.0.0.1:${server.address().port}`;
  if (manner === 'refuses connections') server.close();
  else onTestFinished(() => void server.close().closeAllConnections());
  if (manner === 'hangs up') new WebSocketServer({ server }).on('connection', (socket) => socket.close(4000));
  if (manner === 'says nothing') new WebSocketServer({ server });
  return url;
}

test.for(['answers 503', 'hangs up', 'refuses connections', 'says nothing'])(
  'when the resume URL %s, the bot resumes at the main one',
  async (manner) => {
    const intervals = manner === 'says nothing' ? { sessionSetUp: 1000 } : {};
    const { discord, ada, startBot } = await openDiscord({ intervals });
    discord.gateway.resumeUrl = await openDeadGateway(manner);
    const bot = await startBot();
    discord.gateway.tell(RECONNECT);
    await expect.poll(bot.log).toContain('Shard 0 is connected again');
    expect((await ada.slash('start')).text).toContain('Daily Wordle');
    expect(discord.gateway.logins).toHaveLength(1);
    expect(bot.log().match(/is reconnecting/g)).toHaveLength(1);
  },
);

test('a session that is invalid again and again makes the bot back off', async () => {
  const { discord, startBot } = await openDiscord({ intervals: { loginGap: 1000 } });
  discord.gateway.invalidatesSessions = true;
  const bot = await startBot();
  await expect.poll(bot.log).toContain('keeps losing its session');
  expect(discord.gateway.logins).toHaveLength(2);
});

test("a day of backing off spends under a third of Discord's logins", () => {
  let logins = 0;
  for (let at = 0; at < FULL_DAY; at += backOffAfter(logins, INTERVALS.loginGap)) logins += 1;
  expect(logins).toBeLessThan(333);
});

test('with no logins left, the start says so, and when they return', async () => {
  const { discord, env } = await openDiscord();
  Object.assign(discord.gateway.loginLimit, { remaining: 0, reset_after: 5_400_000 });
  expect(await runProgram(['run'], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Discord allows 1000 logins a day, and this bot has 0 left.* UTC, in 90 minutes/),
  });
});

test('a running bot keeps its last logins until they return, and then logs in', async () => {
  const { discord, startBot } = await openDiscord();
  const bot = await startBot();
  Object.assign(discord.gateway.loginLimit, { remaining: 1, reset_after: 500 });
  discord.gateway.tell(INVALID_SESSION, false);
  await expect.poll(bot.log).toMatch(/this bot has 1 left[^]*connected again/);
});

test('events that cannot be read are logged and skipped', async () => {
  const { discord, ada, spawnBot } = await openDiscord();
  const bot = await spawnBot();
  for (const name of ['GUILD_CREATE', 'INTERACTION_CREATE', 'MESSAGE_CREATE', 'CHANNEL_CREATE', 'NEW_KIND'])
    for (const data of [null, { id: 'x', type: 2, channels: [null] }]) discord.gateway.dispatch(name, data);
  expect((await ada.slash('start')).text).toContain('Daily Wordle');
  await expect.poll(() => bot.output.stdout).toContain('Skipped a GUILD_CREATE event');
});

test.for(DIALECTS)('processes that share a database on %s space their logins', async (dialect) => {
  const { discord, startBot } = await openDiscord({ dialect, intervals: { loginGap: 1500 } });
  discord.gateway.loginGapMs = 750;
  discord.gateway.loginLimit.max_concurrency = 1;
  await Promise.all(['0', '1'].map((id) => startBot(undefined, { SHARD_COUNT: '2', SHARD_IDS: id })));
  expect(discord.gateway).toMatchObject({ openShards: 2, crowdedLogins: 0 });
});

test("a server that has only the commands, by the portal's link, plays without the bot and is not counted as removed", async () => {
  const { discord, location, seat, startBot } = await openDiscord();
  const boss = seat(9, { guild: 7, channel: 7, admin: true });
  const first = await startBot('2027-01-01T12:00:00Z');
  expect((await boss.slash('solo', { word: 'edict' })).text).toContain('Congrats');
  expect((await boss.send('wordle-admin recap').answer).text).toContain('has added me');
  await first.stop();

  await (await startBot('2027-01-02T12:00:00Z')).stop();
  await startBot('2027-03-01T12:00:00Z');
  const database = await openForTest(location);
  expect(await database.sql('select id, removed_at from servers')).toEqual([{ id: guildId(7), removedAt: null }]);
  discord.gateway.announceGuild(guildId(7));
  expect((await boss.send('wordle-admin recap').answer).text).not.toContain('has added me');
});

test("doctor says how to mend the portal's link", async () => {
  const { discord, env } = await openDiscord();
  const advice = /^note +The portal's install link .*add the scope bot/m;
  expect((await runProgram(['doctor'], { env })).stdout).not.toMatch(advice);
  discord.installScopes = ['applications.commands'];
  expect(await runProgram(['doctor'], { env })).toMatchObject({ status: 0, stdout: expect.stringMatching(advice) });
});
