import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bundled } from '../../src/support/bundled.js';
import { MISSES, openCommunity, revealed, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { dump } from '../support/dump.js';
import { containsSlur } from '../support/english.js';
import { exportOf, pasted, pointsOf, share, TODAY, waysIn } from '../support/outside.js';

const OBSCENITY = readFileSync(bundled('data/en/blocked.txt'), 'utf8')
  .split('\n')
  .find((word) => /^[a-z]{5}$/.test(word) && !containsSlur(word));

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a bar stops play and recording, outlasts a deletion, and can be lifted', async () => {
    const community = await openCommunity(dialect);
    const { ada, ben, boss, member } = community;
    await ben.start();
    await boss.admin('member', { member: 'ada', action: 'bar' });
    await ada.press(await ada.slash('data delete'), 'Delete');
    community.wait(1);
    const tries = [
      await ada.guess('edict'),
      await ada.solo('edict'),
      await ada.start(),
      await ada.slash('practice'),
      await waysIn(community).paste(ada, share(TODAY, 2)),
    ];
    expect(tries.filter(({ text }) => text.includes('barred'))).toHaveLength(5);
    await member('ada', { server: 'other' }).winSolo();
    await boss.admin('member', { member: 'ada', action: 'unbar' });
    expect((await ada.guess('edict')).text).toContain(WON);
  });

  test("remove asks first, deletes this server's history only, and no import brings it back", async () => {
    const community = await openCommunity(dialect);
    const { boss, ben, member, database } = community;
    const [id, { upload, rows }] = ['910000000000000001', waysIn(community)];
    const file = exportOf([pasted(id, TODAY - 1, 2)]);
    await upload(file);
    for (const server of ['guild', 'other']) await member(id, { server }).winSolo();
    const warning = await boss.admin('member', { member: id, action: 'remove' });
    expect([(await ben.press(warning, 'Remove')).text, (await rows()).length]).toEqual([
      expect.stringContaining('Manage Server'),
      2,
    ]);
    await boss.press(warning, 'Remove');
    await upload(file);
    const traces = Object.values(await dump(database))
      .flat()
      .filter((row) => JSON.stringify(row).includes(id));
    expect(new Set(traces.flatMap(({ serverId }) => serverId ?? []))).toEqual(new Set(['other']));
  });

  test('a void takes ranks and streaks with it, no import restores it, and it can be undone', async () => {
    const community = await openCommunity(dialect);
    const { boss, member } = community;
    const [troll, { upload }] = [member('1'), waysIn(community)];
    const figures = async () => [pointsOf(await troll.slash('leaderboard'), '1'), await troll.streaks()];
    await upload(exportOf([pasted('1', TODAY - 1, 2)]));
    await troll.winSolo();
    const voided = await boss.admin('void', { member: '1' });
    await boss.admin('void', { member: '1', date: '2027-01-09', game: 'nyt' });
    expect((await upload(exportOf([pasted('1', TODAY - 1, 1)]))).text).toContain('an admin has voided it');
    expect([await figures(), (await troll.solo('edict')).text]).toEqual([
      [0, { server: [0, 0], own: [0, 0] }],
      expect.stringContaining('You have finished'),
    ]);
    await boss.press(voided, 'Undo');
    expect(await figures()).toEqual([10, { server: [1, 1], own: [1, 1] }]);
  });

  test('a cancelled daily shows its word nowhere, and starts again with another that counts', async () => {
    const { ada, boss } = await openCommunity(dialect, { words: ['edict', 'pearl'] });
    await ada.start();
    await ada.guess('stain');
    const cancelled = await boss.admin('cancel');
    const seen = [
      cancelled,
      await ada.slash('board'),
      await ada.slash('analyze'),
      String((await ada.slash('data export')).files[0].bytes),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/edict|pearl/);

    await ada.press(cancelled, 'Start the channel game');
    const burned = revealed((await Promise.all(MISSES.map(ada.guess))).at(-1));
    await ada.press(await boss.admin('cancel'), 'Start the channel game');
    const replies = [await ada.guess('edict'), await ada.guess('pearl')];
    expect([burned !== undefined, replies.some(({ text }) => text.includes('streak is at 1 day'))]).toEqual([
      true,
      true,
    ]);
    expect((await boss.admin('cancel')).text).toContain('No game or race is running');
  });
});

test('a cancelled daily is dealt another word', async () => {
  const { boss, database } = await openCommunity('sqlite', { words: ['edict', 'pearl', 'towel'] });
  for (let again = 0; again < 3; again += 1) await boss.start().then(() => boss.admin('cancel'));
  expect(await database.sql('select distinct words from games')).toHaveLength(3);
});

test('turns bind the daily only, and rules bind whoever starts it', async () => {
  const { ada, boss } = await openCommunity('sqlite');
  await boss.admin('settings', { turns: 1, rules: 'hard' });
  expect((await ada.start({ rules: 'simple' })).text).toMatch(/hard rules[^]*sets the rules/);
  await ada.guess('round');
  expect((await ada.guess('edict')).text).toContain('You have had your guess');
  await ada.start({ mode: 'practice' });
  await ada.guess('stain');
  expect((await ada.guess('edict')).text).toContain(WON);
});

test('the filter keeps obscenities out of guesses, words and clues, until one is allowed', async () => {
  const { ada, boss } = await openCommunity('sqlite');
  await boss.admin('settings', { filter: true });
  const challenge = async (fields) => (await ada.submit(await ada.slash('challenge'), fields)).text;
  const texts = [
    (await ada.solo(OBSCENITY)).text,
    await challenge({ word: OBSCENITY }),
    await challenge({ word: 'planet', clue: `a ${OBSCENITY}!` }),
  ];
  expect(texts.filter((text) => /keeps .*out/.test(text))).toHaveLength(3);
  await boss.admin('word', { word: OBSCENITY, action: 'allow' });
  expect((await ada.solo(OBSCENITY)).text).toContain('5 guesses left');
});

test('a blocked word is neither dealt nor taken, and an allowed one passes the dictionary', async () => {
  const { ada, boss } = await openCommunity('sqlite', { words: ['edict', 'pearl'] });
  await boss.admin('settings', { dictionary: true });
  await boss.admin('word', { word: 'Pearl', action: 'block' });
  await boss.admin('word', { word: 'zorpy', action: 'allow' });
  expect([(await ada.solo('pearl')).text, (await ada.solo('zorpy')).text]).toEqual([
    expect.stringContaining('blocked'),
    expect.stringContaining('5 guesses'),
  ]);
  await boss.admin('word', { word: 'pearl', action: 'reset' });
  expect([(await ada.solo('pearl')).text, (await ada.solo('edict')).text]).toEqual([
    expect.stringContaining('4 guesses'),
    expect.stringContaining(WON),
  ]);
});

test('with names on, members are written as plain text, and a clue is left alone', async () => {
  const { ada, ben, boss, roster, posts } = await openCommunity('sqlite');
  roster.names.set('ada', '**Ada** @everyone').set('ben', 'Ben');
  await boss.admin('settings', { names: true });
  await ada.submit(await ada.slash('challenge'), { word: 'planet', clue: '<@ben>' });
  expect(posts[0].text).toContain('by `**Ada** @everyone`');
  expect((await ben.guess('strong')).text).toMatch(/Clue: `<@ben>`\n.* `Ben`\n/);
});

test("a manager's first command in a server that has set nothing gets one pointer to the set-up", async () => {
  const { ada, boss, member } = await openCommunity('sqlite');
  const settled = member('boss', { admin: true, server: 'other' });
  const replies = [
    await ada.start(),
    await boss.start(),
    await boss.start(),
    await settled.admin('settings', { style: 'tiles' }),
  ];
  expect(replies.map(({ followUp }) => followUp?.text.includes('/wordle-admin setup'))).toEqual([
    undefined,
    true,
    undefined,
    undefined,
  ]);
});

test.for([
  ['setup'],
  ['cancel'],
  ['void', { member: 'ben' }],
  ['member', { member: 'ben', action: 'bar' }],
  ['word', { word: 'pearl', action: 'block' }],
])('%s takes Manage Server', async ([path, values]) => {
  const { ada } = await openCommunity('sqlite');
  expect((await ada.admin(path, values)).text).toBe('This takes the Manage Server permission.');
});
