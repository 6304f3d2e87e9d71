import { expect, test } from 'vitest';
import { MEMBER_BURST, MemberRateLimit } from '../../src/discord/admission.js';
import { openForTest } from '../support/databases.js';
import { guildId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';

const CALLBACK = /callback$/;

test.for([
  ['429', { response: [429, { message: 'Slow down', retry_after: 0.2 }], times: 1 }],
  ['503 three times', { response: [503], times: 3 }],
  ['502 after taking the reply', { response: [502], times: 1, afterEffect: true }],
])('when Discord answers %s, the reply still arrives once', async ([, fault]) => {
  const { discord, ada, startBot } = await openDiscord();
  const bot = await startBot();
  discord.faults.push({ route: CALLBACK, ...fault });
  const exchange = ada.send('wordle start');
  await expect.poll(bot.log).toContain('"outcome":"answered"');
  expect(exchange.shown).toHaveLength(1);
  expect(bot.log()).not.toContain('"level":"error"');
});

test('after 10062 the guess is kept, the bot goes on, and the log has the cause but no token or word', async () => {
  const { discord, ada, startBot } = await openDiscord();
  const bot = await startBot();
  await ada.slash('start');
  discord.faults.push({ route: CALLBACK, response: [404, { code: 10062, message: 'Unknown interaction' }], times: 1 });
  ada.send('wordle guess', { word: 'edict' });
  await expect.poll(bot.log).toContain('"code":10062');
  expect(bot.log()).not.toMatch(/interaction-token|edict/);
  expect((await ada.slash('board')).text).toContain('Congrats');
});

test('when AutoMod blocks a reply, the member hears of it in private', async () => {
  const { discord, ada, startBot } = await openDiscord();
  await startBot();
  discord.faults.push({ route: CALLBACK, response: [400, { code: 200000, message: 'Blocked' }], times: 1 });
  expect(await ada.slash('start')).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining('Discord refused my reply'),
  });
});

test('a dropped gateway resumes, and what it replays acts once', async () => {
  const { discord, ada, ben, startBot } = await openDiscord();
  const bot = await startBot();
  await ada.slash('start');
  const before = ada.send('wordle guess', { word: 'stain' });
  await expect.poll(() => bot.log().match(/"answered"/g)).toHaveLength(2);
  discord.gateway.drop();
  const missed = ben.send('wordle guess', { word: 'light' });
  discord.deliver(missed);

  expect((await missed.answer).text).toContain('4 guesses left.');
  await expect.poll(bot.log).toContain('"outcome":"duplicate"');
  expect([before.shown.length, missed.shown.length]).toEqual([1, 1]);
});

test('a server that is unavailable at start holds no command back', async () => {
  const { discord, ada, startBot } = await openDiscord();
  discord.gateway.unavailable = [guildId(3)];
  await startBot();
  expect((await ada.slash('start')).text).toContain('Daily Wordle');
});

test('a failed registration is tried again, and keeps an Activities command', async () => {
  const { discord, startBot } = await openDiscord();
  discord.commands = [{ type: 4, name: 'launch', description: 'Launch' }];
  discord.faults.push(
    { route: /^PUT/, response: [500], times: 1 },
    { route: /^PUT/, response: [400, { code: 50240, message: 'No' }], times: 1 },
  );
  await startBot();
  expect(discord.commands.map(({ name }) => name)).toEqual(['wordle', 'wordle-admin', 'Record result', 'launch']);
});

test.for([
  [[404, { code: 10003, message: 'Unknown Channel' }], 'its channel was deleted'],
  [[403, { code: 50013, message: 'Missing Permissions' }], 'I lack the permission'],
])('a recap that gets %j pauses, and the settings say why', async ([response, cause]) => {
  const { discord, ada, boss, startBot } = await openDiscord();
  const first = await startBot();
  await boss.send('wordle-admin recap').answer;
  await ada.slash('solo', { word: 'edict' });
  await first.stop();
  discord.faults.push({ route: /POST \/channels/, response });
  await startBot('2027-01-11T10:00:00Z');
  await expect
    .poll(async () => (await boss.send('wordle-admin settings').answer).text, { interval: 200 })
    .toContain(cause);
});

test.for([
  ["a firewall's 403", { response: [403, { error: 'Forbidden' }] }],
  ['a long rate limit', { response: [429, { message: 'Wait' }], retryAfter: 300 }],
])('%s neither pauses a recap nor stalls the schedule', async ([, fault]) => {
  const { discord, ada, boss, startBot } = await openDiscord();
  const first = await startBot();
  await boss.send('wordle-admin recap').answer;
  await ada.slash('solo', { word: 'edict' });
  await first.stop();

  discord.faults.push({ route: /POST \/channels/, times: 1, ...fault });
  const second = await startBot('2027-01-11T09:00:00Z');
  await expect.poll(second.log).toContain('A post failed');
  await second.stop();
  await (await startBot('2027-01-11T10:00:00Z')).stop();
  expect(discord.posts).toHaveLength(1);
});

test.for([true, false])(
  'a recap whose fate is unknown an hour later is there once (it had arrived: %s)',
  async (afterEffect) => {
    const { discord, ada, boss, startBot } = await openDiscord();
    const first = await startBot();
    await boss.send('wordle-admin recap').answer;
    await ada.slash('solo', { word: 'edict' });
    await first.stop();

    discord.faults.push({ route: /POST \/channels/, response: [504], afterEffect });
    const second = await startBot('2027-01-11T09:00:00Z');
    await expect.poll(second.log).toContain('A post failed');
    await second.stop();
    discord.faults.pop();
    await (await startBot('2027-01-11T10:00:00Z')).stop();
    expect(discord.posts).toHaveLength(1);
  },
);

test('removal starts the 30 days, also while the bot is down; an outage never does', async () => {
  const { discord, location, seat, startBot } = await openDiscord();
  const [kicked, outage, kickedUnseen, returned] = [1, 2, 3, 4].map(guildId);
  discord.gateway.guilds = [kicked, outage, kickedUnseen, returned];
  const first = await startBot('2027-01-01T12:00:00Z');
  for (const guild of [1, 2, 3, 4, null]) await seat(1, { guild, channel: guild ?? 9 }).slash('start');
  for (const id of [kicked, outage, returned])
    discord.gateway.dispatch('GUILD_DELETE', { id, ...(id === outage && { unavailable: true }) }, id);
  // Events arrive in order, so once a command is answered, the bot has had all that came before it.
  const catchUp = () => seat(1, { guild: null, channel: 9 }).slash('help');
  await catchUp();
  await first.stop();

  const database = await openForTest(location);
  const listServers = async () =>
    (await database.sql('select id from servers where owner_id is null order by id')).map(({ id }) => id);
  const expectAfterStartAt = async (at, kept) => {
    const bot = await startBot(at);
    await catchUp();
    await expect.poll(listServers).toEqual(kept);
    await bot.stop();
    expect(await listServers()).toEqual(kept);
  };
  Object.assign(discord.gateway, { guilds: [returned], unavailable: [outage] });
  await expectAfterStartAt('2027-01-31T12:00:00Z', [outage, kickedUnseen, returned]);
  await expectAfterStartAt('2027-03-02T12:00:00Z', [outage, returned]);
  expect(await database.sql('select id from servers where owner_id is not null')).toHaveLength(1);
});

test('one member who floods is slowed, while a burst of 30 and other members pass', async () => {
  const { ada, ben, startBot } = await openDiscord();
  await startBot();
  const send = (seat, times) => Promise.all(Array.from({ length: times }, () => seat.slash('help')));
  const [flood, burst] = await Promise.all([send(ada, 150), send(ben, 30)]);
  const slowed = (replies) => replies.filter(({ text }) => text.includes('slow down'));
  expect(slowed(burst)).toEqual([]);
  expect(slowed(flood).length).toBeGreaterThan(100);
});

test("a member's rate limit gives a burst, and then two commands a second", () => {
  const limit = new MemberRateLimit();
  const admitted = (at) => Array.from({ length: 100 }, () => limit.allows('ada', at)).filter(Boolean).length;
  expect([0, 1000, 1499, 1500, 600_000].map(admitted)).toEqual([MEMBER_BURST, 2, 0, 1, MEMBER_BURST]);
});
