// Discord bans an address that it answers too often with 401, 403 or 429.
import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits as Bits } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { Holds } from '../../src/discord/holds.js';
import { CONTENT_SWITCH } from '../support/discord/channels.js';
import { channelId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';

test('after a 429 with no bucket the bot sends nothing more, and acts on no command that it could not answer', async () => {
  const { discord, ada, ben, boss, startBot } = await openDiscord();
  discord.gateway.flags = CONTENT_SWITCH;
  const first = await startBot();
  await boss.send('wordle-admin typing').answer;
  await ada.slash('start');
  await boss.send('wordle-admin recap', { live: true }).answer;
  await ada.slash('race');
  discord.rateLimits.ban(3600);
  await expect.poll(first.log).toMatch(/Discord has blocked this address for 3\d{3} s/);
  for (const member of [ada, ben]) member.send('wordle help');
  await expect.poll(() => first.log().match(/"undelivered"/g)).toHaveLength(2);
  ada.say('round');
  for (const word of ['stain', 'light', 'merit']) ben.send('wordle guess', { word });
  await expect.poll(() => first.log().match(/"shed"/g)).toHaveLength(3);
  await first.stop();
  expect(discord.invalid).toEqual([
    expect.stringContaining('POST /channels'),
    ...Array(2).fill(expect.stringContaining('callback')),
  ]);

  discord.rateLimits.ban(0);
  await startBot();
  expect((await ada.slash('board')).text).toContain('6 guesses');
});

test.for([
  ['/channels/1/messages', {}, true],
  ['/channels/1/messages', { 'x-ratelimit-bucket': 'posts' }, false],
  ['/channels/1/messages', { 'x-ratelimit-scope': 'shared' }, false],
  ['/applications/1/emojis', {}, false],
  ['/interactions/1/token/callback', {}, false],
])('a long limit on %s with %j holds that route, and every other too: %s', ([path, headers, coversAll]) => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const holds = new Holds();
  holds.note('POST', path, (name) => ({ 'retry-after': '300', ...headers })[name]);
  expect(() => holds.check('POST', path)).toThrow(expect.objectContaining({ retryAfter: 300_000 }));
  expect(holds.isBlocked).toBe(coversAll);
  now.mockReturnValue(300_000);
  expect(() => holds.check('POST', path)).not.toThrow();
  now.mockRestore();
});

test('a registration that is rate limited is tried again in the background, and the log does not promise commands', async () => {
  const { discord, startBot } = await openDiscord({ intervals: { rateLimitWait: 100 } });
  discord.faults.push({ route: /^PUT/, response: [429, { message: 'Wait' }], retryAfter: 0.3, times: 2 });
  const bot = await startBot();
  expect(bot.log().match(/has not taken the commands. Next try in 1 s.*if any/g)).toHaveLength(2);
  expect(discord.registrations).toHaveLength(1);
});

test('typed words where the bot may not post or react are refused once each way, and tried again later', async () => {
  const { discord, seat, boss, startBot } = await openDiscord({ intervals: { denialRemembered: 1500 } });
  discord.gateway.flags = CONTENT_SWITCH;
  const bot = await startBot();
  await boss.send('wordle-admin typing').answer;
  await boss.slash('start');
  discord.permissions.change(channelId(1), { held: Bits.ViewChannel });
  for (let member = 0; member < 60; member += 1) seat(100 + member).say(['stain', 'light', 'merit'][member % 3]);
  await expect.poll(() => bot.log().match(/did not get its reaction/g)).toHaveLength(60);
  expect(discord.invalid.map((request) => request.split(' ')[1]).sort()).toEqual(['POST', 'PUT']);

  await sleep(1500);
  await boss.slash('board');
  boss.say('round');
  await expect.poll(() => discord.posts).toMatchObject([{ text: expect.stringContaining('2 guesses left') }]);
});

test("a member who has blocked the bot costs nobody else's message its reaction", async () => {
  const { discord, ada, ben, boss, startBot } = await openDiscord();
  discord.gateway.flags = CONTENT_SWITCH;
  await startBot();
  await boss.send('wordle-admin typing').answer;
  await boss.slash('start');
  await boss.guess('stain');
  discord.faults.push({ route: /^PUT/, response: [403, { code: 90001, message: 'Reaction blocked' }], times: 1 });
  ada.say('stain');
  const { id } = ben.say('stain');
  await expect.poll(() => discord.channels.reactions).toEqual([id]);
});

test('Share and a challenge go by the permissions that the interaction gives, and ask Discord nothing', async () => {
  const { discord, seat, startBot } = await openDiscord();
  await startBot();
  const ada = seat(1, { botSends: 0n });
  expect((await ada.press(await ada.slash('solo', { word: 'edict' }), 'Share')).text).toContain(
    'I lack the permission',
  );
  expect((await ada.submit(await ada.slash('challenge'), 'planet')).text).toContain('could not post it here');
  expect(discord.invalid).toEqual([]);
});
