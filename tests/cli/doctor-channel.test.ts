import { ChannelType, PermissionFlagsBits as Bits } from 'discord.js';
import { expect, test } from 'vitest';
import { TOKEN } from '../support/discord/loopback.js';
import { INVITED } from '../support/discord/roles.js';
import { channelId, guildId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';
import { launch, runProgram } from '../support/program.js';

const CHANNEL = channelId(1);
const STEPS = [
  'Channel',
  'Post',
  'Picture',
  'Upload',
  'Edit',
  'Reaction',
  'History',
  'Delete',
  'Member search',
  'Emojis',
];

async function openChannel(changes = {}, nick: string | null = 'Nickname') {
  const opened = await openDiscord();
  const { discord, seat, env } = opened;
  discord.permissions.change(CHANNEL, { guildId: guildId(1), held: INVITED, ...changes });
  const { author } = seat(1, { name: 'Displayed' }).say('Their words', Date.now() - 1000);
  discord.channels.members.push({ user: author, nick });
  const doctor = (channel = CHANNEL) => runProgram(['doctor', '--channel', channel], { env });
  return { ...opened, doctor };
}

const failures = (output) => output.match(/^FAIL.*/gm) ?? [];

test('every step is tried and timed, nothing is left, and the output names nobody', async () => {
  const { discord, doctor } = await openChannel();
  const requests = [];
  discord.onRequest = (route) => void requests.push(route.split(' ')[0]);
  discord.uploadMs = 500;
  const { status, stdout } = await doctor(`https://discord.com/channels/${guildId(1)}/${CHANNEL}`);
  expect([...stdout.matchAll(/^(?:ok|note) +(.*): \d+ ms/gm)].map(([, step]) => step)).toEqual(STEPS);
  expect(stdout).toMatch(/^ok +Clock: 0\.\d s/m);
  expect(Number(/256 KiB at about (\d+) kB a second/.exec(stdout)[1])).toBeGreaterThan(0);
  expect(stdout).toContain('found a member by their nickname');
  expect(stdout).not.toMatch(new RegExp(`${TOKEN}|Nickname|Displayed|member1|Their words`));
  expect(status).toBe(0);
  expect(discord.posts).toEqual([]);
  expect(requests.filter((method) => method !== 'GET').join()).toBe('POST,POST,POST,PATCH,PUT,DELETE,DELETE,DELETE');
});

test('without --channel, doctor only reads', async () => {
  const { discord, env } = await openChannel();
  const requests = [];
  discord.onRequest = (route) => void requests.push(route);
  await runProgram(['doctor'], { env });
  expect(requests).toEqual(['GET /applications/@me']);
});

test.for([
  [{ held: INVITED & ~Bits.SendMessages }, [/Post: .*50013.*Give the bot Send Messages/]],
  [{ held: INVITED & ~Bits.AttachFiles }, [/Picture: .*50013.*Give the bot Attach Files/]],
  [{ held: INVITED & ~Bits.ReadMessageHistory }, [/Reaction: .*50013/, /History: .*50001.*Read Message History/]],
  [{ type: ChannelType.PrivateThread }, [/Channel: .*50001.*private thread/]],
  [{ type: ChannelType.PublicThread, locked: true }, [/Post: .*160005.*Unlock it/]],
  [{ deleted: true }, [/Channel: .*10003.*Check the ID/]],
])("a failure has Discord's code and its mend (%#)", async ([changes, expected]) => {
  const { discord, doctor } = await openChannel(changes);
  const { status, stdout } = await doctor();
  expect(failures(stdout)).toEqual(expected.map((line) => expect.stringMatching(line)));
  expect(status).toBe(1);
  expect(discord.posts).toEqual([]);
});

test('a clock that is off, and a display name that cannot be searched for, are failures', async () => {
  const { discord, doctor } = await openChannel({}, null);
  discord.clock = () => Date.now() + 90_000;
  expect(failures((await doctor()).stdout)).toEqual([
    expect.stringMatching(/Member search: .*by their display name.*wordle-admin link/),
    expect.stringMatching(/Clock: (89|90)\.\d s behind.*synchronisation/),
  ]);
});

test('a post whose every answer was lost is found and deleted', async () => {
  const { discord, doctor } = await openChannel();
  discord.faults.push({ route: /^POST/, response: [504], afterEffect: true });
  expect(failures((await doctor()).stdout)).toEqual([expect.stringContaining('Discord answered 504')]);
  expect(discord.posts).toEqual([]);
});

test('Ctrl-C leaves nothing behind either', async () => {
  const { discord, env } = await openChannel();
  discord.uploadMs = 500;
  const doctor = launch(['doctor', '--channel', CHANNEL], { env });
  await expect.poll(() => discord.posts).not.toEqual([]);
  expect((await doctor.stop('SIGINT')).status).toBe(130);
  expect(discord.posts).toEqual([]);
});

test('a name in place of an ID is refused, with how to get one', async () => {
  const { doctor } = await openChannel();
  expect(await doctor('#general')).toMatchObject({ status: 1, stderr: expect.stringContaining('Copy Link') });
});
