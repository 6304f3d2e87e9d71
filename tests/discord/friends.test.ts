import { describe, expect, test } from 'vitest';
import { WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { CONTENT_SWITCH } from '../support/discord/channels.js';
import { openDiscord } from '../support/live-bot.js';

const GROUP_DM = { guild: null, channel: 4, userInstall: true };

test('where the application allows user installs, the commands go everywhere, and the link is printed', async () => {
  const { discord, startBot } = await openDiscord();
  discord.installTypes = { 0: {}, 1: {} };
  const bot = await startBot();
  expect(discord.commands).toMatchObject(Array(3).fill({ contexts: [0, 1, 2], integration_types: [0, 1] }));
  expect(bot.log()).toContain('scope=applications.commands&integration_type=1');
});

test('what needs the bot says so, with the invite link', async () => {
  const { seat, startBot } = await openDiscord();
  await startBot();
  const boss = seat(1, { guild: 7, userInstall: true, admin: true });
  const replies = [
    ...['recap', 'track', 'typing'].map((name) => boss.send(`wordle-admin ${name}`).answer),
    boss.slash('preferences', { reminder: true }),
    boss.press(await boss.send('wordle-admin setup').answer, 'Use recommended'),
  ];
  for (const { text } of await Promise.all(replies)) expect(text).toMatch(/has added me.*<https:.*scope=bot/);
});

test('a duel between friends is played, and its card kept up, with no channel route', async () => {
  const { discord, seat, startBot } = await openDiscord();
  discord.faults.push({ route: /\/(channels|guilds)\//, response: [403, { code: 50001 }], times: 1 });
  await startBot();
  const [ada, ben] = [seat(1, GROUP_DM), seat(2, GROUP_DM)];
  const race = ada.send('wordle race', { opponent: ben.id });
  for (const member of [ada, ben]) {
    const board = await member.press(await race.answer, 'Join');
    const played = await member.submit(await member.press(board, 'Guess'), 'edict');
    expect(played).toMatchObject({ kind: 'update', ephemeral: true, text: expect.stringContaining(WON) });
  }
  await expect
    .poll(() => race.shown.at(-1))
    .toMatchObject({ kind: 'edit', text: expect.stringContaining('**edict**') });
  expect(discord.faults[0].times).toBe(1);
});

async function openTyping(dialect = 'sqlite') {
  const opened = await openDiscord({ dialect });
  const { discord, boss, ada, startBot } = opened;
  discord.gateway.flags = CONTENT_SWITCH;
  const bot = await startBot();
  expect((await boss.send('wordle-admin typing').answer).text).toContain('is a guess');
  await ada.slash('start');
  const boardWith = (text) =>
    expect.poll(() => discord.posts.map((post) => post.text)).toEqual([expect.stringContaining(text)]);
  const reactionTo = ({ id }) => expect.poll(() => discord.channels.emoji.get(id));
  return { ...opened, bot, boardWith, reactionTo };
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a typed word is a guess, once; chat, edits, bots and other channels are not', async () => {
    const { discord, ada, ben, seat, boardWith } = await openTyping(dialect);
    const elsewhere = seat(3, { channel: 2 });
    await elsewhere.slash('start');
    elsewhere.say('light');
    for (const text of ['light work', 'zzzzz', 'planet', 'light!', '||light||']) ada.say(text);
    discord.channels.edit(ada.say('hm'), 'light');
    const guess = ben.say('Stain ');
    for (const fields of [{ id: discord.newId(), content: 'light', author: { id: '5', bot: true } }, {}])
      discord.gateway.dispatch('MESSAGE_CREATE', { ...guess, ...fields }, guess.guild_id);
    await boardWith('5 guesses left');

    ada.say('edict');
    await boardWith(WON);
    expect(discord.posts[0].text).toMatch(new RegExp(`^.*\n.*stain.*<@${ben.id}>\n.*edict.*<@${ada.id}>\n`));
    expect(discord.channels.reactions).toEqual([]);
    expect((await elsewhere.slash('board')).text).toContain('6 guesses');
  });
});

test('a typed guess that is refused gets a reaction and no message', async () => {
  const { discord, ada, ben, boss, seat, boardWith, reactionTo } = await openTyping();
  await boss.send('wordle-admin settings', { cooldown: 60 }).answer;
  await boss.send('wordle-admin member', { member: seat(3).id, action: 'bar' }).answer;
  ada.say('stain');
  await reactionTo(ada.say('light')).toBe('⏳');
  await reactionTo(ben.say('stain')).toBe('🔁');
  await reactionTo(seat(3).say('light')).toBe('🚫');
  for (let message = 0; message < 45; message += 1) ben.say('zzzzz');
  await reactionTo(ben.say('merit')).toBe('⏳');
  await boardWith('5 guesses left');
  expect(discord.posts).toHaveLength(1);
});

test('typing outlasts a restart, and can be turned off', async () => {
  const { ada, boss, bot, startBot, boardWith } = await openTyping();
  await bot.stop();
  await startBot();
  ada.say('stain');
  await boardWith('5 guesses left');
  expect((await boss.send('wordle-admin settings').answer).text).toContain('Typed guesses: <#');
  await boss.send('wordle-admin typing', { off: true }).answer;
  ada.say('light');
  expect((await ada.guess('merit')).text).toContain('4 guesses left');
});

test('with the Message Content switch off, typing names it', async () => {
  const { boss, startBot } = await openDiscord();
  await startBot();
  expect((await boss.send('wordle-admin typing').answer).text).toContain('Message Content');
});
