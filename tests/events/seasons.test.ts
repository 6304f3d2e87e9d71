import { describe, expect, test } from 'vitest';
import { labels, MISSES, openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';
import { exportOf, pasted, share, TODAY, waysIn } from '../support/outside.js';
import { SLUR } from '../support/slur.js';

const rowsOf = ({ text }) => text.split('\n').filter((line) => /^\*\*\d/.test(line));
const finalsOf = (posts) => posts.filter(({ key }) => key.startsWith('season:'));

/** It is 10 January. Members 1 and 2 have played on the three days before. */
async function openWithHistory(dialect) {
  const community = await openCommunity(dialect);
  const ways = waysIn(community);
  const played = [pasted('1', TODAY - 3, 3), pasted('1', TODAY - 2, 4), pasted('1', TODAY - 1, null)];
  await ways.upload(exportOf([...played, pasted('2', TODAY - 3, 2), pasted('2', TODAY - 1, 5)]));
  return { ...community, ...ways, one: community.member('1'), two: community.member('2') };
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a win scores its guesses, a loss 7 and a missed day 8, and today is shown but does not count', async () => {
    const { ada, ben, boss, two } = await openWithHistory(dialect);
    await boss.admin('season', { start: '2027-01-07' });
    await two.winSolo(1);
    await ada.winSolo(3);
    await ben.winSolo(2);
    const table = await two.slash('season');
    expect(table.text).toContain('day 4 of 9');
    expect(rowsOf(table)).toEqual([
      '**1** <@1> 14',
      '**2** <@2> 15 · today 1',
      '**3** <@ben> 24 · today 2',
      '**3** <@ada> 24 · today 3',
    ]);
    expect(table.text).toContain('your rank is 2 of 4. Latest days: `2 8 5`');
  });

  test('a solo game that is left unfinished is a loss, and a void, a deletion and the chosen game all apply', async () => {
    const { ada, boss, one, two, setTime } = await openWithHistory(dialect);
    await boss.admin('season', { start: '2027-01-07' });
    await ada.solo(MISSES[0]);
    await boss.admin('void', { member: '1', date: '2027-01-07', game: 'nyt' });
    setTime('2027-01-11T02:00:00Z');
    expect(rowsOf(await one.slash('season'))).toEqual(['**1** <@2> 23', '**2** <@1> 27', '**3** <@ada> 31']);
    await two.press(await two.slash('data delete'), 'Delete');
    expect(rowsOf(await one.slash('season'))).toEqual(['**1** <@1> 27', '**2** <@ada> 31']);
    await boss.admin('season', { game: 'solo' });
    expect(rowsOf(await one.slash('season'))).toEqual(['**1** <@ada> 31']);
  });

  test('the final table is posted once when the day is over everywhere, corrected for three days, and a record', async () => {
    const { boss, one, posts, tickAt, upload } = await openWithHistory(dialect);
    await boss.admin('season', { start: '2027-01-07', days: 4, name: 'Winter Open' });
    await tickAt('2027-01-11T11:59:00Z');
    expect(posts).toEqual([]);
    expect((await one.slash('records')).text).not.toContain('Winter Open');
    for (const time of ['12:00', '12:30']) await tickAt(`2027-01-11T${time}:00Z`);
    expect(posts).toMatchObject([{ channelId: 'general', text: expect.stringContaining('final table') }]);
    expect(rowsOf(posts[0])).toEqual(['**1** <@1> 22', '**2** <@2> 23']);

    await tickAt('2027-01-14T11:00:00Z');
    await upload(exportOf([pasted('2', TODAY, 2)]));
    await tickAt('2027-01-14T11:01:00Z');
    expect(rowsOf(posts[0])).toEqual(['**1** <@2> 17', '**2** <@1> 22']);
    await tickAt('2027-01-14T12:00:00Z');
    await upload(exportOf([pasted('1', TODAY, 1)]));
    await tickAt('2027-01-14T12:01:00Z');
    expect(posts).toHaveLength(1);
    expect(rowsOf(posts[0])[0]).toBe('**1** <@2> 17');
    expect((await one.slash('records')).text).toContain('<@1> 15 · `Winter Open`');
  });

  test('a team scores its mean, holds whoever has scored, and keeps its players when the season repeats', async () => {
    const { ada, ben, boss, member, one, two, setTime } = await openWithHistory(dialect);
    await boss.admin('season', { start: '2027-01-07', days: 4, teams: 'Owls; a:b, Empty', repeat: true });
    const table = await ada.slash('season');
    for (const who of [one, two, ada]) await who.press(table, 'Join Owls');
    expect((await ada.press(table, 'Join a:b')).text).toContain('`a:b`');
    expect((await one.press(table, 'Join a:b')).text).toContain('you stay in it');
    expect((await ben.slash('season')).text).toContain(
      '🥇 `Owls` 14.50 · 2 players\n🥈 `a:b` 24.00 · 1 player\n`Empty` · 0 players',
    );
    const exported = JSON.parse((await ada.slash('data export')).files[0].bytes);
    expect(exported.servers[0].teams).toEqual([{ seasonFrom: '2027-01-07', team: 'a:b' }]);
    await boss.admin('member', { member: 'cy', action: 'bar' });
    expect((await member('cy').press(table, 'Join Owls')).text).not.toContain('You are in');

    setTime('2027-01-11T00:00:00Z');
    expect((await ben.slash('season')).text).toMatch(/Season #2\*\* · day 1 of 4[^]*`Owls` · 2 players\n`a:b` · 0/);
    expect((await one.press(table, 'Join a:b')).text).toContain('You are in');
    await one.press(await one.slash('data delete'), 'Delete');
    expect((await ben.slash('season')).text).toContain('`a:b` · 0 players');
  });

  test('after downtime a repeating season is where it would have been, and only a recent table is posted', async () => {
    const { boss, one, posts, tickAt, upload, setTime } = await openWithHistory(dialect);
    await boss.admin('season', { start: '2027-01-07', days: 7, repeat: true });
    setTime('2027-01-29T12:00:00Z');
    await upload(exportOf([pasted('1', TODAY + 16, 3)]));
    await tickAt('2027-01-29T12:00:00Z');
    expect(posts.map(({ text }) => text.split('\n')[0])).toEqual(['⛳ **Season #3** · final table']);
    expect((await one.slash('season')).text).toContain('**Season #4** · day 2 of 7');
    expect((await one.press(await one.slash('records'), 'All seasons')).text).toMatch(
      /<@1> 51 · Season #3[^]*Nobody played. · Season #2[^]*<@1> 46 · Season ·/,
    );
  });
});

test('a result that is voided does not hold a member in their team', async () => {
  const { ada, boss } = await openCommunity('sqlite');
  await boss.admin('season', { start: 'today', teams: 'Owls, Larks' });
  const table = await ada.slash('season');
  await ada.press(table, 'Join Owls');
  await ada.winSolo();
  expect((await ada.press(table, 'Join Larks')).text).toContain('you stay in it');
  await boss.admin('void', { member: 'ada', game: 'solo' });
  expect((await ada.press(table, 'Join Larks')).text).toContain('You are in');
});

test('the recap carries the top as it stood on its day, and the final table goes to its channel', async () => {
  const { boss, one, paste, posts, tickAt } = await openWithHistory('sqlite');
  await boss.admin('recap', { channel: 'results' });
  await boss.admin('season', { start: '2027-01-07', days: 4 });
  await paste(one, share(TODAY, 3));
  for (const time of ['09:00', '12:00']) await tickAt(`2027-01-11T${time}:00Z`);
  expect(posts[0].text).toContain('⛳ Season, day 4 of 4: 🥇\u00a0<@1> (17) · 🥈\u00a0<@2> (23)');
  expect(finalsOf(posts)).toMatchObject([{ channelId: 'results' }]);
});

test('a season opens tomorrow for nine days, shows on the home card, and can be changed, ended and removed', async () => {
  const { ada, boss, posts, tickAt } = await openCommunity('sqlite');
  expect(await ada.slash('season')).toMatchObject({
    visibility: 'private',
    text: expect.stringContaining('no season'),
  });
  expect((await boss.admin('season')).text).toContain('11 Jan 2027 – 19 Jan 2027');
  expect((await ada.slash('play')).text).toContain('⛳ Season · starts on 11 Jan');
  expect((await boss.admin('season', { start: 'today' })).text).toContain('10 Jan 2027 – 18 Jan 2027');
  expect((await boss.admin('season', { days: 3 })).text).toContain('10 Jan 2027 – 12 Jan 2027');
  for (const start of ['2027-01-09', '2027-02-01'])
    expect((await boss.admin('season', { start })).text).toContain('is in the way');
  await ada.winSolo(2);

  await tickAt('2027-01-11T13:00:00Z');
  expect((await boss.admin('season', { end: true })).text).toMatch(/^Ended[^]*10 Jan 2027/);
  for (const day of [11, 13]) await tickAt(`2027-01-${day}T13:00:00Z`);
  expect(posts.map(rowsOf)).toEqual([['**1** <@ada> 2']]);
  expect((await boss.admin('season', { end: true })).text).toContain('no such season');
  expect((await boss.admin('season', { end: true, start: '2027-01-10' })).text).toContain('Removed');
  expect((await ada.slash('records')).text).not.toContain('⛳');
});

test.for([
  [{ teams: 'Owls' }, 'two to eight'],
  [{ teams: 'Owls, owls' }, 'two to eight'],
  [{ teams: 'a,b,c,d,e,f,g,h,i' }, 'two to eight'],
  [{ teams: `a,${'b'.repeat(25)}` }, 'at most 24'],
  [{ name: 'n'.repeat(41) }, 'at most 40'],
  [{ name: `The ${SLUR} cup` }, 'do not show'],
  [{ start: 'soon' }, 'Write the date'],
  [{ start: '2020-01-01', repeat: true }, 'within a year'],
  [{ game: 'waffle' }, '`game`'],
])('%o is refused, and opens nothing', async ([values, cause]) => {
  const { ada, boss } = await openCommunity('sqlite');
  expect((await boss.admin('season', values)).text).toContain(cause);
  expect((await ada.slash('season')).text).toContain('no season');
});

test('names stay text', async () => {
  const { ada, boss } = await openCommunity('sqlite');
  await boss.admin('season', { name: '@everyone `x`\n# **y**', teams: '<@1>, [a](https://b.c)' });
  const table = await ada.slash('season');
  expect(table.text).toMatch(/`@everyone ˋxˋ # \*\*y\*\*`[^]*`<@1>`[^]*`\[a\]\(https:\/\/b.c\)`/);
  expect(labels(table)).toEqual(['Join <@1>', 'Join [a](https://b.c)']);
});

test('in a picture style the table is a scorecard, which says its totals in words', async () => {
  const { boss, one } = await openWithHistory('sqlite');
  await boss.admin('settings', { style: 'image' });
  await boss.admin('season', { start: '2027-01-07' });
  expect((await one.slash('season')).files[0].altText).toMatch(/day 4 of 9\.\n1\. member1: 14\.\n2\. member2: 15\./);
});

test("the set-up opens a season and sets this channel's schedule", async () => {
  const { boss } = await openCommunity('sqlite');
  const step = await boss.control('setup:step:events');
  expect((await boss.choose(step, 'Open a season', '7')).text).toContain('11 Jan 2027 – 17 Jan 2027 · repeats');
  expect((await boss.choose(step, 'Open a season', '30')).text).toContain('11 Jan 2027 – 17 Jan 2027');
  await boss.choose(step, 'Start the daily at', '18');
  expect((await boss.choose(step, 'Start rounds', '6')).text).toContain('daily at 18:00 · a round every 6 hours');
  expect((await boss.choose(step, 'Start the daily at', 'off')).text).not.toContain('daily at');
  expect((await boss.choose(step, 'Start rounds', 'off')).text).not.toContain('⏰');
});

test('a season that is moved or has a team renamed keeps its terms and members, and cannot be cut into the past', async () => {
  const { ada, boss, setTime } = await openCommunity('sqlite');
  await boss.admin('season', { name: 'Cup', days: 30, teams: 'Red, Blue', repeat: true });
  await ada.press(await ada.slash('season'), 'Join Red');
  await boss.admin('season', { start: '2027-01-12', teams: 'Reds, Blue' });
  expect((await ada.slash('season')).text).toMatch(/`Cup`[^]*12 Jan 2027 – 10 Feb 2027 · repeats[^]*`Reds` · 1 player/);
  setTime('2027-01-20T12:00:00Z');
  expect((await boss.admin('season', { days: 2 })).text).toContain('would already be over');
  await boss.admin('season', { teams: 'none' });
  expect(labels(await ada.slash('season'))).toEqual([]);
});

test('a series that starts in the past posts no old table, and the recap counts every tie', async () => {
  const { boss, member, posts, tickAt } = await openWithHistory('sqlite');
  await boss.admin('recap');
  await boss.admin('season', { start: '2027-01-06', days: 2, repeat: true });
  for (let n = 0; n < 25; n += 1) await member(`m${n}`).winSolo();
  await tickAt('2027-01-11T09:00:00Z');
  expect(finalsOf(posts)).toEqual([]);
  expect(posts[0].text).toMatch(/⛳ Season #3, day 1 of 2: 🥇\s<@m0> and 24 more \(1\)/);
});

test('a final table that is in doubt is looked for, even on another day', async () => {
  const { boss, poster, posts, tickAt } = await openWithHistory('sqlite');
  await boss.admin('season', { start: '2027-01-07', days: 4 });
  poster.outcomes.push('unknown');
  poster.silent = false;
  for (const time of ['11T12:00', '12T00:30']) await tickAt(`2027-01-${time}:00Z`);
  expect(posts).toEqual([]);
});

test('a final table that Discord refuses is tried again each hour, until it is stale', async () => {
  const refusedOnce = async (outcomes) => {
    const community = await openWithHistory('sqlite');
    await community.boss.admin('season', { start: '2027-01-07', days: 4 });
    community.poster.outcomes.push(...outcomes);
    for (const time of ['12:00', '12:30']) await community.tickAt(`2027-01-11T${time}:00Z`);
    expect(community.posts).toEqual([]);
    return community;
  };
  const mended = await refusedOnce(['no-permission']);
  for (const time of ['13:00', '14:00']) await mended.tickAt(`2027-01-11T${time}:00Z`);
  expect(finalsOf(mended.posts)).toHaveLength(1);

  const stale = await refusedOnce(['no-permission']);
  await stale.tickAt('2027-01-17T12:01:00Z');
  expect(stale.posts).toEqual([]);

  // The first try may have arrived, and a second table would be worse than none.
  const inDoubt = await refusedOnce(['unknown', 'no-permission']);
  await inDoubt.tickAt('2027-01-11T14:00:00Z');
  expect(inDoubt.posts).toEqual([]);
});
