import { describe, expect, test, vi } from 'vitest';
import { DIALECTS } from '../support/databases.js';
import { labels, MISSES, openCommunity, revealed, WON } from '../support/community.js';
import { share, TODAY, waysIn } from '../support/outside.js';

const WORDS = ['edict', 'pearl', 'towel', 'vouch', 'abbey', 'flock', 'gusty', 'nymph'];

const archive = (member, values = {}) => member.slash('archive', values);

async function lose(member, path, values = {}) {
  let last;
  for (const word of MISSES) last = await member.slash(path, { ...values, word });
  return last;
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test("it plays a past day's solo word once, says how the server did, and wins nothing", async () => {
    const community = await openCommunity(dialect, { words: WORDS });
    const { ada, ben, member } = community;
    const word = revealed(await lose(ben, 'solo'));
    for (const guess of ['stain', 'light', word]) await member('cy').solo(guess);
    await waysIn(community).paste(ben, share(TODAY, 1));
    community.setTime('2027-01-13T12:00:00Z');

    expect((await archive(ada, { date: '2027-01-10', word: 'stain' })).text).toMatch(/Archive\*\* · 10 Jan 2027/);
    const won = await archive(ada, { word });
    expect(won).toMatchObject({ visibility: 'private', text: expect.stringContaining(WON) });
    expect(won.text).toMatch(
      /found this word: 1 of 2\.\nOn average it took them 3\.0 guesses\.\n-# 3\/6 ×1 · X\/6 ×1$/,
    );
    expect(labels(won)).toEqual(['Next missed day', 'Choose a date', 'Analyze', 'Home']);
    expect((await archive(member('di'), { date: '2027-01-10', word })).text).toContain('found this word: 2 of 3');

    for (const player of [ada, ben]) {
      expect((await archive(player, { date: '2027-01-10', word })).text).toContain('already had');
      expect((await archive(player, { date: '2027-01-10' })).text).toMatch(/already had[^]*found this word/);
    }
    expect((await ada.streaks()).own).toEqual([0, 0]);
    expect((await ada.slash('leaderboard', { period: 'all' })).text).toContain('no rank yet');
    for (const values of [{}, { everywhere: true }]) {
      const { text } = await ada.slash('stats', values);
      expect(text).toContain('**Solo**: none finished yet');
      expect(text).toContain('**Archive** · 1 played · 100% won · mean win 2.0');
    }
    expect(community.posts).toEqual([]);
  });

  test('with no date it offers the latest day missed, and then the one before', async () => {
    const community = await openCommunity(dialect, { words: WORDS });
    const { ada } = community;
    await lose(ada, 'solo');
    community.setTime('2027-01-12T12:00:00Z');
    await archive(ada, { date: '2026-06-01' });
    expect((await ada.press(await ada.slash('play'), 'Archive')).text).toContain('11 Jan 2027');
    community.wait(1000);
    await archive(ada);
    const lost = await lose(ada, 'archive');
    expect(lost.text).toMatch(/11 Jan 2027[^]*Nobody else here/);
    expect((await ada.press(lost, 'Next missed day')).text).toContain('9 Jan 2027');
  });

  test("a date that nobody played gets one word for everyone, which is none of today's", async () => {
    const community = await openCommunity(dialect, { words: WORDS.slice(0, 4) });
    const { ada, ben, boss } = community;
    await boss.start();
    const live = [revealed(await boss.slash('giveup')), revealed(await lose(boss, 'solo'))];
    const date = '2026-01-09';
    const [first, second] = await Promise.all([ada, ben].map((each) => lose(each, 'archive', { date }).then(revealed)));
    expect(second).toBe(first);
    expect(live).not.toContain(first);
  });

  test('a date waits for the end of its grace hour in every zone of the server', async () => {
    const community = await openCommunity(dialect);
    const { ada, ben, setTime } = community;
    const opensAt = async () => {
      const [, seconds] = /enters the archive <t:(\d+)/.exec((await archive(ada, { date: '2027-01-10' })).text);
      return new Date(seconds * 1000).toISOString();
    };
    expect(await opensAt()).toBe('2027-01-11T01:00:00.000Z');
    setTime('2027-01-11T00:59:59Z');
    expect(await opensAt()).toBe('2027-01-11T01:00:00.000Z');
    await ben.slash('preferences', { timezone: 'America/Los_Angeles' });
    await ben.solo('stain');
    setTime('2027-01-11T08:59:59Z');
    expect(await opensAt()).toBe('2027-01-11T09:00:00.000Z');
    expect((await archive(ada)).text).toContain('9 Jan 2027');
    await ben.slash('preferences', { timezone: 'server' });
    expect(await opensAt()).toBe('2027-01-11T09:00:00.000Z');
    setTime('2027-01-11T09:00:00Z');
    expect((await archive(ada, { date: 'yesterday', word: 'edict' })).text).toContain(WON);
  });

  test('nobody can learn a word in the archive, and then move west to win its day', async () => {
    const { ada, ben, setTime } = await openCommunity(dialect);
    await ben.winSolo();
    setTime('2027-01-11T02:00:00Z');
    await archive(ada, { word: 'edict' });
    await ada.slash('preferences', { timezone: 'Pacific/Honolulu' });
    expect((await ada.solo('edict')).text).toContain('is already known here');
  });
});

test.for([
  ['2027-01-11', 'has not come yet'],
  ['2026-01-08', 'goes back a year, to 9 Jan 2026'],
  ['2026-02-30', 'Write the date as `2027-01-03`'],
  ['<@1> last week', 'Write the date as `2027-01-03`'],
])('the date %s is refused with: %s', async ([date, reason]) => {
  const { ada } = await openCommunity('sqlite');
  expect((await archive(ada, { date, word: 'edict' })).text).toContain(reason);
});

test('a word that follows the end of a game is not spent on another date', async () => {
  const { ada, wait } = await openCommunity('sqlite');
  await archive(ada, { date: '2027-01-01', word: 'stain' });
  for (const date of ['2027-01-02', '2027-01-03']) await archive(ada, { date });
  expect(labels(await ada.guess('light'))).toEqual(['My archive game · 1 Jan', 'My archive game · 3 Jan']);
  wait(1000);
  await archive(ada, { date: '2027-01-03', word: 'edict' });
  expect((await archive(ada, { word: 'light' })).text).toMatch(/not spent your guess[^]*1 Jan[^]*5 guesses left/);
  expect((await archive(ada, { word: 'light' })).text).toContain('4 guesses left');
});

test('the recap does not name a word that only the archive has dealt', async () => {
  const { ada, boss, posts, setTime, tickAt } = await openCommunity('sqlite');
  await boss.admin('recap');
  await boss.winDaily();
  setTime('2027-01-11T02:00:00Z');
  await archive(ada, { word: 'stain' });
  await tickAt('2027-01-11T09:00:00Z');
  expect(posts.at(-1).text).toContain('edict');
  expect(posts.at(-1).text).not.toContain('solo word');
});

test('the dates that it suggests are those that the member has missed', async () => {
  const { ada, router } = await openCommunity('sqlite');
  await archive(ada, { date: '2027-01-08', word: 'edict' });
  const input = { type: 'suggest', path: 'wordle archive', option: 'date', typed: '2027-01-0' };
  const { reply } = await router.route(ada.request(input)).run();
  expect(reply.values.slice(0, 2)).toEqual(['2027-01-09', '2027-01-07']);
});

test("suggesting dates takes no server's lock, and still goes by today's date", async () => {
  const { ada, database, router, setTime } = await openCommunity('sqlite');
  await archive(ada);
  setTime('2027-01-13T12:00:00Z');
  const transaction = vi.spyOn(database, 'transaction');
  const input = { type: 'suggest', path: 'wordle archive', option: 'date', typed: '' };
  const { reply } = await router.route(ada.request(input)).run();
  expect(reply.values[0]).toBe('2027-01-12');
  expect(transaction.mock.calls.map(([, ordering]) => ordering)).toEqual([undefined]);
});

test('giving up an archive game asks first, and the coach takes a finished one', async () => {
  const { ada, wait } = await openCommunity('sqlite');
  const form = await ada.press(await archive(ada), 'Choose a date');
  wait(1000);
  await ada.submit(form, { date: '2027-01-01' });
  await archive(ada, { word: 'stain' });
  const asked = await ada.slash('giveup');
  expect(asked.text).toContain('cannot play that date again');
  const lost = await ada.press(asked, 'Give up');
  expect(lost.text).toMatch(/1 Jan 2027[^]*The word was edict/);
  expect((await ada.press(lost, 'Analyze')).text).toContain('STAIN');
});
