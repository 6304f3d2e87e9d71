// What `/wordle-admin settings` lists as not working, and the faults behind that.
import { ChannelType, PermissionFlagsBits as Bits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { permissionsOf } from '../../src/discord/permissions.js';
import { CONTENT_SWITCH } from '../support/discord/channels.js';
import { CHAMPION, INVITED, Roles } from '../support/discord/roles.js';
import { channelId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';
import { noonOf, pointsOf, share, TODAY } from '../support/outside.js';

const OTHER = channelId(5);

async function openServer(env = {}) {
  const opened = await openDiscord();
  const { discord, boss } = opened;
  discord.gateway.flags = CONTENT_SWITCH;
  let now = Date.parse('2027-01-10T12:00:00Z');
  const bot = await opened.startBot(() => now, env);
  const admin = async (path, values = {}) => (await boss.send(`wordle-admin ${path}`, values).answer).text;
  const problems = async () => (await admin('settings')).split('**Not working**\n')[1]?.split('\n') ?? [];
  return { ...opened, bot, admin, problems, wait: (ms) => (now += ms) };
}

test('with everything on and sound, nothing is listed', async () => {
  const { admin, problems } = await openServer();
  await admin('recap', { channel: OTHER, live: true, role: CHAMPION });
  for (const path of ['track', 'typing']) await admin(path, { channel: OTHER });
  expect(await problems()).toEqual([]);
});

test.for([
  [{ held: INVITED & ~Bits.SendMessages }, 'Give me Send Messages there'],
  [{ held: 0n }, 'Otherwise give me View Channel'],
  [{ type: ChannelType.GuildVoice, held: INVITED }, 'Give me Connect there'],
  [{ type: ChannelType.PrivateThread }, 'If it is a private thread, mention me in it'],
  [{ type: ChannelType.PublicThread, held: Bits.ViewChannel | Bits.SendMessages }, 'Send Messages in Threads'],
  [{ type: ChannelType.PublicThread, held: INVITED, locked: true }, 'Unlock it'],
  [{ deleted: true }, 'Its channel has been deleted'],
])('a recap that could not be posted is listed before it is due (%#)', async ([change, mend]) => {
  const { discord, admin, problems } = await openServer();
  await admin('recap', { channel: OTHER });
  discord.permissions.change(OTHER, change);
  expect(await problems()).toEqual([expect.stringMatching(new RegExp(`^⚠️ Recap: .*${mend}`))]);
  expect(await admin('recap')).toContain(mend);
});

test('a private thread is warned of though its interaction shows every permission, until the bot is added', async () => {
  const { discord, seat } = await openServer();
  const boss = seat(9, { admin: true, channel: 5, thread: true, type: ChannelType.PrivateThread });
  for (const path of ['recap', 'track', 'typing'])
    expect((await boss.send(`wordle-admin ${path}`).answer).text.match(/mention me in it/g)).toHaveLength(1);
  discord.permissions.change(OTHER, { joined: true });
  expect((await boss.send('wordle-admin settings').answer).text).not.toContain('Not working');
});

test('tracking and typing name what each lacks, and a deleted channel is switched off', async () => {
  const { discord, admin, problems } = await openServer();
  for (const path of ['track', 'typing']) await admin(path, { channel: OTHER });
  discord.permissions.change(OTHER, { held: INVITED & ~Bits.ReadMessageHistory & ~Bits.SendMessages });
  expect(await problems()).toEqual([
    expect.stringMatching(/Tracking: .* I need Read Message History there/),
    expect.stringMatching(/Typed guesses: .* Give me Send Messages there/),
  ]);
  discord.permissions.change(OTHER, { deleted: true });
  expect(await problems()).toEqual(Array(2).fill(expect.stringContaining('switched the feature off')));
  expect(await admin('settings')).not.toContain(OTHER);
});

test('if Discord does not answer, the settings still come, and say what could not be checked', async () => {
  const { discord, admin, problems } = await openServer();
  await admin('recap', { channel: OTHER, live: false });
  discord.faults.push({ route: /^GET/, response: [503] });
  expect(await problems()).toEqual([expect.stringContaining('could not check')]);
});

test('overwrites apply in their order: @everyone, then all roles together, then the member', () => {
  const roles = ['1', '2', '3'].map((id) => ({ id, permissions: id === '1' ? '1' : '0' }));
  const overwrite = (id, allow, deny) => ({ id, allow: String(allow), deny: String(deny) });
  const overwrites = [
    overwrite('9', 16, 64),
    overwrite('2', 2 | 64, 4),
    overwrite('3', 0, 2 | 16),
    overwrite('1', 4 | 32, 1 | 2),
    overwrite('7', 128, 32),
  ];
  expect(permissionsOf({ serverId: '1', memberId: '9', roles }, overwrites)).toBe(BigInt(2 | 16 | 32));
});

describe('a live card in a thread', () => {
  async function openCard() {
    const server = await openServer();
    await server.seat(9, { admin: true, channel: 5, thread: true }).send('wordle-admin recap', { live: true }).answer;
    await expect.poll(() => server.discord.posts).toHaveLength(1);
    const play = async (member) => (await member.slash('solo', { word: 'edict' }), server.wait(10_000));
    return { ...server, play, card: () => server.discord.posts.map(({ text }) => text) };
  }

  test('goes on when the thread has been archived, with no second message', async () => {
    const { discord, ada, play, card } = await openCard();
    discord.permissions.change(OTHER, { archived: true });
    await play(ada);
    await expect.poll(card).toEqual([expect.stringContaining(ada.id)]);
  });

  test('goes on later if the thread cannot be reopened', async () => {
    const { discord, bot, ada, ben, play, card } = await openCard();
    discord.faults.push({ route: /^PATCH/, response: [400, { code: 50083, message: 'Thread is archived' }] });
    await play(ada);
    await expect.poll(bot.log).toContain('The thread is archived');
    discord.faults.pop();
    await play(ben);
    await expect.poll(card).toEqual([expect.stringContaining(ben.id)]);
  });

  test('is given up when the thread is locked, and is listed until it is posted again', async () => {
    const { discord, bot, ada, play, admin, problems, wait } = await openCard();
    discord.permissions.change(OTHER, { archived: true, locked: true });
    await play(ada);
    await expect.poll(bot.log).toContain('A post failed');
    expect(await problems()).toEqual([
      expect.stringContaining('is locked'),
      expect.stringMatching(/Live card: It waits/),
    ]);
    discord.permissions.change(OTHER, { locked: false });
    expect(await problems()).toEqual([expect.stringMatching(/Live card: .*posts it again/)]);
    wait(300_000);
    expect(await admin('recap')).not.toContain('Not working');
    await expect.poll(() => discord.posts).toHaveLength(2);
  });
});

describe("the champion's role", () => {
  const allowing = (bits) => (roles) => (roles.champion.permissions = String(bits));
  const UNSAFE = ['MentionEveryone', 'MuteMembers', 'MoveMembers', 'PinMessages', 'ViewAuditLog', 'Administrator'];

  test.for([
    ...UNSAFE.map((name) => [
      `allows ${name}`,
      allowing(Bits[name] | Bits.SendMessages),
      `Take \`${name.replace(/\B[A-Z]/g, ' $&')}\` from it`,
    ]),
    ['allows something that Discord has not yet invented', allowing(1n << 60n), 'allows more than'],
    ["is above the bot's", (roles) => (roles.champion.position = 3), 'drag my role above it'],
  ])('is refused if it %s', async ([, change, cause]) => {
    const { discord, admin } = await openServer();
    change(discord.roles);
    expect(await admin('recap', { role: CHAMPION })).toContain(cause);
    expect(await admin('settings')).toContain('Recap: off');
  });

  test('takes Manage Roles to choose, but not to clear', async () => {
    const { seat, admin } = await openServer();
    await admin('recap', { role: CHAMPION });
    const manager = seat(8, { admin: true, managesRoles: false });
    const choose = async (role) => (await manager.send('wordle-admin recap', { role }).answer).text;
    expect(await choose(CHAMPION)).toContain('takes the Manage Roles permission');
    expect(await choose(manager.send('wordle help').interaction.guild_id)).toMatch(/^\*\*Settings(?![^]*Champion)/);
  });

  test.for([
    ['only takes part', allowing(INVITED & ~Bits.ManageRoles), undefined],
    ['has gained a power', allowing(Bits.BanMembers), 'allows more than'],
    ["has risen above the bot's", (roles) => (roles.champion.position = 3), 'drag my role above it'],
    ['has been deleted', (roles) => roles.all.shift(), 'has been deleted'],
    ['is out of reach', (roles) => (roles.bots.permissions = '0'), 'I need the Manage Roles permission'],
  ])('is checked again at the crowning, when it %s', async ([, change, cause]) => {
    const { discord, ada, bot, admin, problems, startBot } = await openServer();
    await admin('recap', { role: CHAMPION });
    await ada.slash('solo', { word: 'edict' });
    change(discord.roles);
    expect(await problems()).toEqual(cause ? [expect.stringContaining(cause)] : []);
    await bot.stop();
    const next = await startBot('2027-01-11T12:00:00Z');
    await expect.poll(() => discord.posts[0]?.text).toContain('Champion');
    await next.stop();
    expect([...discord.roles.given]).toEqual(cause ? [] : [`${ada.id}:${CHAMPION}`]);
    expect(discord.invalid).toEqual([]);

    Object.assign(discord.roles, new Roles());
    await startBot('2027-01-11T13:00:00Z');
    expect(await problems()).toEqual(cause ? [expect.stringContaining('tries again')] : []);
    expect(await admin('recap')).not.toContain('Not working');
    expect([...discord.roles.given]).toEqual(cause ? [`${ada.id}:${CHAMPION}`] : []);
  });
});

describe('when Discord takes Message Content away', () => {
  test('the bot plays on, warns its host, and tells a manager once; a restart with it misses nothing', async () => {
    const { discord, ada, boss, bot, admin, problems, startBot } = await openServer();
    for (const path of ['track', 'typing']) await admin(path);
    discord.gateway.flags = 0;
    discord.gateway.drop(4014);
    await expect.poll(() => discord.gateway.intents).toBe(1);
    expect(bot.log()).toMatch(/"warn".*Discord has taken Message Content away/);
    ada.say(share(TODAY, 3));

    const exchanges = [ada, boss, boss].map((member) => member.send('wordle help'));
    expect(await problems()).toEqual([
      expect.stringMatching(/Tracking: .*Message Content/),
      expect.stringMatching(/Typed guesses: .*Message Content/),
    ]);
    await bot.stop();
    expect(exchanges.map(({ shown }) => shown.length)).toEqual([1, 2, 1]);
    expect(exchanges[1].shown[1]).toMatchObject({ ephemeral: true, text: expect.stringContaining('Message Content') });

    discord.gateway.flags = CONTENT_SWITCH;
    await startBot();
    await expect.poll(async () => pointsOf(await ada.slash('leaderboard'), ada.id), { interval: 200 }).toBe(8);
  });

  test('and only blank pages show it, the bookmark does not pass them', async () => {
    const { discord, ada, boss, bot, startBot } = await openServer();
    for (const puzzle of [TODAY - 30, TODAY - 20]) ada.say(share(puzzle, 3), noonOf(puzzle));
    discord.gateway.flags = 0;
    const exchange = boss.send('wordle-admin track');
    await expect.poll(() => exchange.shown.map(({ text }) => text).join()).toContain('To read a channel I need');
    await bot.stop();

    discord.gateway.flags = CONTENT_SWITCH;
    await startBot();
    const points = async () => pointsOf(await ada.slash('leaderboard', { period: 'all' }), ada.id);
    await expect.poll(points, { interval: 200 }).toBe(16);
  });
});
