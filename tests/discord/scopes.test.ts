import { describe, expect, test } from 'vitest';
import { toRequest } from '../../src/discord/incoming.js';
import { WON } from '../support/community.js';
import { DIALECTS, openForTest } from '../support/databases.js';
import { channelId, guildId } from '../support/discord/seat.js';
import { openDiscord } from '../support/live-bot.js';

const BOT_DM = { guild: null, channel: 3 };
const GROUP_DM = { guild: null, channel: 4, userInstall: true };

test.for([
  ['server', {}, { serverId: guildId(1), onShard: true, canPost: true, manages: false }],
  [
    'server-without-bot',
    { guild: 7, userInstall: true },
    { serverId: guildId(7), onShard: false, canPost: false, manages: false },
  ],
  ['bot-dm', BOT_DM, { serverId: channelId(3), onShard: false, canPost: true, manages: true }],
  ['other-dm', GROUP_DM, { serverId: channelId(4), onShard: false, canPost: false, manages: false }],
])(
  'the scope %s is told apart, and can be played in',
  async ([scope, place, { serverId, onShard, canPost, manages }]) => {
    const { seat, startBot } = await openDiscord();
    await startBot();
    const member = seat(1, place);
    const exchange = member.send('wordle start');
    expect(toRequest(exchange.interaction)).toMatchObject({
      canPost,
      caller: { scope, serverId, shardKey: onShard ? expect.any(Number) : null, canManageMessages: manages },
    });
    await exchange.answer;
    expect((await member.guess('edict')).text).toContain(WON);
    expect((await member.send('wordle-admin settings').answer).text).toContain(
      manages ? 'Time zone' : scope === 'other-dm' ? 'belongs to all' : 'Manage Server',
    );
    expect((await member.slash('challenge')).kind).toBe(scope === 'bot-dm' ? 'reply' : 'modal');
  },
);

describe.for(DIALECTS)('on %s', (dialect) => {
  test("a member's deletion takes their own conversation, and leaves the others' games in a group", async () => {
    const { seat, startBot } = await openDiscord({ dialect });
    await startBot();
    const [alone, ada, ben] = [seat(1, BOT_DM), seat(1, GROUP_DM), seat(2, GROUP_DM)];
    await alone.slash('start');
    await ada.slash('start');
    await ada.guess('stain');
    await ben.guess('light');
    await ben.slash('solo', { word: 'merit' });
    await ada.press(await ada.slash('data delete'), 'Delete');

    expect((await ben.slash('board')).text).toMatch(new RegExp(`stain.* someone\n.*light.* <@${ben.id}>`));
    expect((await ben.slash('solo')).text).toContain('merit');
    expect((await alone.slash('board')).text).toContain('No game is running');
  });

  test('a server that has removed the bot plays on without it, and counts as removed until it is back', async () => {
    const { discord, location, ada, seat, startBot } = await openDiscord({ dialect });
    await startBot();
    const database = await openForTest(location);
    const isRemoved = async () =>
      (await database.sql('select id from servers where removed_at is not null')).length > 0;
    await ada.slash('start');
    discord.gateway.dispatch('GUILD_DELETE', { id: guildId(1) }, guildId(1));
    await expect.poll(isRemoved).toBe(true);

    expect((await seat(2, { userInstall: true }).guess('stain')).text).toContain('5 guesses left');
    expect(await isRemoved()).toBe(true);
    expect((await ada.guess('light')).text).toContain('4 guesses left');
    expect(await isRemoved()).toBe(true);
    discord.gateway.dispatch('GUILD_CREATE', { id: guildId(1) }, guildId(1));
    await expect.poll(isRemoved).toBe(false);
  });
});
