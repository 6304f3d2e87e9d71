import { describe, expect, test } from 'vitest';
import { FULL_DAY } from '../../src/game/calendar.js';
import { notePresence } from '../../src/service/server/retention.js';
import { openCommunity, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { dump } from '../support/dump.js';

const erase = async (member) => member.press(await member.slash('data delete'), 'Delete');

describe.for(DIALECTS)('on %s', (dialect) => {
  test("an export has the member's own data from every server, and no live answer", async () => {
    const { ada, ben, member } = await openCommunity(dialect);
    await ada.start();
    await ada.guess('stain');
    await ben.guess('light');
    await member('ada', { server: 'other' }).solo('merit');
    await ada.slash('preferences', { style: 'tiles', reminder: true });

    const reply = await ada.slash('data export');
    const json = String(reply.files[0].bytes);
    expect(reply.visibility).toBe('private');
    expect(JSON.parse(json)).toMatchObject({
      style: 'tiles',
      servers: [{ serverId: 'guild', reminder: true }, { serverId: 'other' }],
    });
    expect(
      JSON.parse(json)
        .games.flatMap(({ yourGuesses }) => yourGuesses.map(({ word }) => word))
        .sort(),
    ).toEqual(['merit', 'stain']);
    expect(json).not.toMatch(/edict|light|ben/);
  });

  test("deletion leaves no trace of the member, and others' games and the server's streak whole", async () => {
    const { ben, member, database, wait } = await openCommunity(dialect);
    const zoe = (place = {}) => member('zoe', place);
    await zoe().winSolo();
    wait(FULL_DAY);
    await zoe().start();
    await zoe().guess('stain');
    await ben.guess('edict');
    await zoe().slash('preferences', { style: 'tiles', reminder: true });
    await zoe({ channel: 'conversation', scope: 'bot-dm' }).winDaily();
    const abroad = zoe({ server: 'other', channel: 'far' });
    await abroad.submit(await abroad.slash('challenge'), { word: 'planet', clue: 'my own words' });

    const warning = await zoe().slash('data delete');
    expect((await ben.press(warning, 'Delete')).text).toContain('for another member');
    expect((await zoe().press(warning, 'Delete')).text).toBe('Your data is deleted.');

    expect(JSON.stringify(await dump(database))).not.toMatch(/zoe|conversation|my own words/);
    expect(await ben.streaks()).toEqual({ server: [2, 2], own: [1, 1] });
    expect((await ben.slash('board')).text).toContain('`stain` `_ [t] _ [i] _` someone');
    expect((await member('ben', { server: 'other', channel: 'far' }).guess('planet')).text).toContain(WON);
  });

  test("deletion grants no second try at today's solo word, and its marker goes when the date has closed everywhere", async () => {
    const { ada, database, tickAt } = await openCommunity(dialect);
    await ada.solo('stain');
    await erase(ada);
    await erase(ada);
    expect((await ada.solo('edict')).text).toContain('before you deleted your data');
    await tickAt('2027-01-11T12:59:00Z');
    expect((await dump(database)).markers).toHaveLength(1);
    await ada.winSolo();
    await tickAt('2027-01-11T13:00:00Z');
    expect((await dump(database)).markers).toEqual([]);
  });

  test("a server's data goes 30 days after the bot is removed, unless it returns", async () => {
    const { member, service, database, left, tickAt } = await openCommunity(dialect);
    for (const server of ['gone', 'back', 'unseen']) {
      await member('ada', { server, channel: server }).winDaily();
      await service.run((context) => notePresence(context, server, false));
    }
    await service.run((context) => notePresence(context, 'back', true));
    await database.sql(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 1200)
      insert into games select 'old' || i, 'gone', 'gone', 'practice', 'standard', 0, 'edict', null, null, 'lost', null, null, i, i, 0, '[]', 'en', 0 from n`);
    left.add('gone').add('back');

    await tickAt('2027-02-09T11:59:59Z');
    expect((await dump(database)).servers).toHaveLength(3);
    await tickAt('2027-02-09T12:00:00Z');
    const tables = await dump(database);
    expect(JSON.stringify(tables)).not.toContain('gone');
    expect([tables.servers.map(({ id }) => id), tables.games.length, tables.receipts]).toEqual([
      ['back', 'unseen'],
      2,
      [],
    ]);
  });
});
