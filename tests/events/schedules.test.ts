import { describe, expect, test } from 'vitest';
import { pointsOf } from '../../src/game/points.js';
import { rebuildEverything } from '../../src/service/ledger/rebuild.js';
import { packOf } from '../../src/words/pack.js';
import { labels, MISSES, openCommunity, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

const titlesOf = (posts) => posts.map(({ text }) => /\*\*(.*?)\*\*/.exec(text)[1]);
const ranksOf = ({ text }) => text.split('\n').filter((line) => /^\*\*\d/.test(line));

async function openScheduled(dialect, values, options = {}) {
  const community = await openCommunity(dialect, options);
  await community.boss.admin('schedule', values);
  const at = async (...times) => {
    for (const time of times) await community.tickAt(`2027-01-${time.includes('T') ? time : `10T${time}`}:00Z`);
  };
  return { ...community, at };
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test('the daily starts once at its hour, pings its role alone, and counts as any daily does', async () => {
    const { ada, at, posts, location } = await openScheduled(dialect, { hour: 18, role: 'players' });
    expect((await ada.slash('play')).text).toContain(`Next game here <t:${Date.UTC(2027, 0, 10, 18) / 1000}:R>`);
    await at('17:59');
    expect(posts).toEqual([]);
    const other = await openCommunity(dialect, { location, at: '2027-01-10T18:00:00Z' });
    await Promise.all([at('18:00', '18:01'), other.scheduler.tick()]);
    const [post, ...more] = [...posts, ...other.posts];
    expect(more).toEqual([]);
    expect(post).toMatchObject({ pingsRole: 'players', text: expect.stringMatching(/Daily Wordle[^]*<@&players>/) });
    expect(JSON.stringify(post)).not.toContain('edict');
    expect((await ada.submit(await ada.press(post, 'Guess'), { word: 'edict' })).text).toContain(WON);
    expect(await ada.streaks()).toEqual({ server: [1, 1], own: [1, 1] });
  });

  test('it repeats no daily, and makes up nothing after downtime', async () => {
    const { ada, at, posts } = await openScheduled(dialect, { hour: 18 });
    await ada.winDaily();
    await at('18:00', '11T18:30', '13T09:00');
    expect(posts).toEqual([]);
    await at('13T18:10');
    expect(titlesOf(posts)).toEqual(['Daily Wordle']);
  });

  test('a game in play costs a round its turn, and the daily waits for it', async () => {
    const { ada, at, posts } = await openScheduled(dialect, { hour: 15, every: 1 });
    await at('13:00', '13:30');
    await ada.guess(MISSES[0]);
    await at('14:00', '15:00', '15:05');
    expect(titlesOf(posts)).toEqual(['Round']);
    const won = await ada.guess('edict');
    expect(labels(won)).toContain('Play again');
    await at('15:10', '16:00');
    expect(titlesOf(posts)).toEqual(['Round', 'Daily Wordle']);
    expect(await ada.streaks()).toEqual({ server: [0, 0], own: [0, 0] });
  });

  test('after three games with no guess it is silent, until a member starts one', async () => {
    const { ada, at, boss, posts } = await openScheduled(dialect, { every: 1 });
    await at('13:00', '14:00', '15:00', '16:00', '17:00');
    expect(posts.map(({ text }) => text.includes('I stop starting'))).toEqual([false, false, true]);
    expect(posts.map(({ deleted }) => deleted)).toEqual([true, true, undefined]);
    for (const path of ['schedule', 'settings'])
      expect((await boss.admin(path)).text).toContain('silent after 3 games');
    await ada.winDaily();
    await at('18:00', '19:00', '20:00', '21:00');
    expect(posts).toHaveLength(6);
  });

  test("a day's games share a thread, whose opening is what pings for the first", async () => {
    const { at, member, posts } = await openScheduled(dialect, { hour: 13, every: 6, role: 'players', thread: true });
    await at('13:00');
    expect(JSON.stringify(await member('ada').slash('play'))).toContain("Today's games: <#thread1>");
    for (const asked of [member('ada').start(), member('ada').guess('stain')])
      expect((await asked).text).toContain('is in <#thread1>');
    expect((await member('ada', { channel: 'thread1' }).guess('edict')).text).toContain(WON);
    await at('19:00', '11T01:00');
    expect(posts.map(({ channelId, pingsRole, threadName }) => [channelId, pingsRole, threadName])).toEqual([
      ['general', 'players', 'Wordle · 10 Jan'],
      ['thread1', undefined, undefined],
      ['thread1', 'players', undefined],
      ['general', 'players', 'Wordle · 11 Jan'],
      ['thread4', undefined, undefined],
    ]);
  });

  test('points go to whoever is first to find or place a letter, and change no other board', async () => {
    const { ada, at, ben, boss } = await openScheduled(dialect, { every: 1 });
    await ada.start();
    await ada.guess('stain');
    expect((await ben.guess('edict')).text).toContain('Points: <@ben> 10 · <@ada> 4');
    await at('13:00');
    await ada.guess('merit');
    expect((await boss.slash('giveup')).text).toContain('Points: <@ada> 4');
    await ada.start({ mode: 'practice' });
    expect((await ada.guess('edict')).text).not.toContain('Points');
    const together = () => ada.slash('leaderboard', { game: 'together' }).then(ranksOf);
    expect(await together()).toEqual(['**1** <@ben> 10 pts · 1 played', '**2** <@ada> 8 pts · 2 played']);
    expect((await ada.slash('leaderboard')).text).toContain('<@ada> 0 pts');

    const exported = JSON.parse((await ben.slash('data export')).files[0].bytes);
    expect(exported.servers[0].pointsTogether).toEqual([{ date: '2027-01-10', points: 10 }]);
    await ben.press(await ben.slash('data delete'), 'Delete');
    expect(await together()).toEqual(['**1** <@ada> 8 pts · 2 played']);
    await boss.admin('void', { member: 'ada', game: 'channel' });
    expect(await together()).toEqual([]);
  });

  test('a daily that ran out gives its points and its word with the next, and one that is cancelled takes them back', async () => {
    const { ada, at, boss, posts } = await openScheduled(dialect, { hour: 18 });
    const together = () => ada.slash('leaderboard', { game: 'together', period: 'all' }).then(ranksOf);
    await at('18:00');
    await ada.guess('stain');
    await at('11T18:00');
    expect(posts[1].text).toMatch(/ran out of time[^]*The word was edict[^]*Points: <@ada> 2[^]*Daily Wordle/);
    for (const word of MISSES) await ada.guess(word);
    expect(await together()).toEqual(['**1** <@ada> 8 pts · 2 played']);
    await boss.admin('cancel');
    expect(await together()).toEqual(['**1** <@ada> 2 pts · 1 played']);
  });
});

test('a post in doubt is tried again under the same key, for the same game', async () => {
  const { at, poster, posts } = await openScheduled('sqlite', { every: 1 });
  poster.outcomes.push('unknown');
  await at('13:00', '13:02', '13:04');
  expect(posts.map(({ key }) => key)).toEqual([`scheduled:general-${Date.UTC(2027, 0, 10, 13)}:0`]);
});

test('a refusal pauses the schedule until an admin runs the command, and a refused thread leaves the channel', async () => {
  const { at, boss, poster, posts } = await openScheduled('sqlite', { every: 1 });
  poster.outcomes.push('no-permission');
  await at('13:00', '14:00');
  expect(posts).toEqual([]);
  expect((await boss.admin('settings')).text).toContain('Schedule: It is paused');
  await boss.admin('schedule', { thread: true });
  poster.opensThreads = false;
  await at('15:00');
  expect(posts.map(({ channelId }) => channelId)).toEqual(['general', 'general']);
  expect((await boss.admin('settings')).text).toContain('Create Public Threads');
  expect((await boss.admin('schedule', { off: true })).text).toContain('The schedule in <#general> is ended');
  await at('16:00');
  expect(posts).toHaveLength(2);
});

test("it follows the server's zone, and needs a time and room", async () => {
  const { at, boss, posts } = await openScheduled('sqlite', { hour: 20 });
  await boss.admin('settings', { timezone: 'Asia/Kolkata' });
  await at('14:29', '14:30');
  expect(posts).toHaveLength(1);
  expect((await boss.admin('schedule', { channel: 'other', thread: true })).text).toContain('Say when');
  for (let channel = 1; channel < 10; channel += 1) await boss.admin('schedule', { channel: `c${channel}`, hour: 1 });
  expect((await boss.admin('schedule', { channel: 'other', hour: 1 })).text).toContain('in 10 channels');
});

test.for([
  ['geese', ['eerie', 'elegy', 'geese'], [5, 2, 3]],
  ['árbol', ['labor', 'arbol'], [7, 3]],
])('for %s, each copy of a letter is found once and each place filled once', ([word, guesses, points]) => {
  const played = { word, status: 'lost', guesses: guesses.map((guess, at) => ({ word: guess, memberId: String(at) })) };
  expect([...pointsOf(played, packOf('es').alphabet).values()]).toEqual(points);
});

test('a round that is left makes way after two hours, and one that nobody has touched keeps no member waiting', async () => {
  const { ada, at, ben, posts } = await openScheduled('sqlite', { every: 1 });
  await at('13:00');
  await ada.guess('stain');
  await at('14:00', '15:00');
  expect(posts[1].text).toMatch(/^The last round was left unfinished[^]*Points: <@ada> 2/);
  expect((await ben.start()).text).toContain('Daily Wordle');
});

test("a round's points are dated by its last guess, in the server's time zone", async () => {
  const { ada, at, ben, setTime } = await openScheduled('sqlite', { every: 1 }, { zone: 'America/New_York' });
  await at('11T01:00');
  await ada.guess('stain');
  setTime('2027-01-13T12:00:00Z');
  await ben.start();
  const exported = JSON.parse((await ada.slash('data export')).files[0].bytes);
  expect(exported.servers[0].pointsTogether).toEqual([{ date: '2027-01-10', points: 2 }]);
});

test("a game that is left in yesterday's thread still gives its word and its points", async () => {
  const { ada, at, member, posts } = await openScheduled('sqlite', { hour: 18, thread: true });
  await at('18:00');
  await member('ada', { channel: 'thread1' }).guess('stain');
  await at('11T02:00');
  expect(ranksOf(await ada.slash('leaderboard', { game: 'together', period: 'all' }))).toEqual([
    '**1** <@ada> 2 pts · 1 played',
  ]);
  await at('11T18:00');
  expect(posts[2]).toMatchObject({ channelId: 'general', text: expect.stringContaining('The word was edict') });
});

test('a daily whose thread refuses it is played in the channel', async () => {
  const { ada, at, poster, posts } = await openScheduled('sqlite', { hour: 18, thread: true });
  poster.outcomes.push('done', 'no-permission');
  await at('18:00');
  expect(posts.map(({ channelId }) => channelId)).toEqual(['general', 'general']);
  expect((await ada.guess('edict')).text).toContain(WON);
});

test('a daily that ran out gives its points when a rebuild is first to close its result', async () => {
  const { ada, member, service, setTime } = await openCommunity('sqlite');
  const inQuietChannel = member('ada', { channel: 'quiet' });
  await inQuietChannel.start();
  await inQuietChannel.guess('stain');
  setTime('2027-01-11T02:00:00Z');
  await rebuildEverything(service);
  expect(ranksOf(await ada.slash('leaderboard', { game: 'together', period: 'all' }))).toEqual([
    '**1** <@ada> 2 pts · 1 played',
  ]);
});
