import { describe, expect, test } from 'vitest';
import { Rater } from '../../src/interaction/rater.js';
import { labels, MISSES, openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

const WORDS = ['edict', 'evict', 'pearl', 'towel', 'vouch', 'flock'];

/** Today's solo word, from a member who loses it. */
async function lose(member) {
  let last;
  for (const word of MISSES) last = await member.solo(word);
  return /The word was (\w+)/.exec(last.text)[1];
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test("the solo word's analysis compares with those who have finished, and shares once without a letter", async () => {
    const { ada, ben, member, posts, poster } = await openCommunity(dialect, { words: WORDS });
    const answer = await lose(ben);
    expect((await ben.slash('analyze')).text).toContain('Nobody else here has finished');
    for (const word of ['zzzzz', answer]) await member('cy').solo(word);
    await member('di').solo('qqqqq');
    for (const word of ['stain', answer]) await ada.solo(word);

    const analysis = await ada.slash('analyze');
    expect(analysis.text).toContain('3 players here have averaged 3.7 guesses, with a loss as 7. You are joint No. 1.');
    expect(analysis.text).toMatch(new RegExp(`(The coach finds it in|who needs) \\d: .*\`${answer.toUpperCase()}\`\n`));
    expect(analysis.text).toMatch(/word.*: a casual player needs \d\.\d guesses for it, and usually \d\.\d/);
    expect(analysis.text).not.toMatch(/zzzzz|qqqqq/i);

    expect((await ben.press(analysis, 'Share skill and luck')).text).toContain('a game that is over');
    poster.outcomes.push('no-permission');
    expect((await ada.press(analysis, 'Share skill and luck')).text).toContain('press Share again');
    await ada.press(analysis, 'Share skill and luck');
    expect((await ada.press(await ada.slash('analyze'), 'Share skill and luck')).text).toContain('already shared');
    const [, skill = '–', luck] = /\*\*(?:Skill (\d+) · )?Luck (\d+)\*\*/.exec(analysis.text);
    const figures = `**Skill ${skill} · Luck ${luck}**`;
    expect(posts.map(({ text }) => text)).toEqual([`<@ada> played the solo Wordle of 10 Jan: 2/6\n${figures}`]);
  });

  test('stats rate the last 30 solo games in the background, and tell only their player the opener', async () => {
    const { ada, ben, router, wait } = await openCommunity(dialect, { words: WORDS });
    for (let day = 0; day < 32; day += 1) {
      await ada.solo(day < 12 ? 'zzzzz' : 'jumpy');
      for (const word of WORDS.slice(0, 5)) await ada.solo(word);
      wait(86_400_000);
    }
    expect((await ada.slash('stats')).text).toContain('The coach is rating 30 games');
    await router.rater.idle;

    const own = await ada.slash('stats');
    expect(own.text).toMatch(
      /In 30 recent solo games: \*\*Skill \d+ · Luck \d+\*\*\nYour favourite opener is `jumpy`, in 20/,
    );
    expect(own.text).toMatch(/it takes 0\.\d\d guesses/);
    expect(own.text).not.toContain('is rating');
    for (const seen of [await ben.slash('stats', { member: 'ada' }), await ada.control('share-stats:wordle')]) {
      expect(seen.text).toContain('In 30 recent solo games');
      expect(seen.text).not.toContain('jumpy');
    }
    const { games } = JSON.parse((await ada.slash('data export')).files[0].bytes);
    expect(games.filter(({ rating }) => rating?.luck >= 0)).toHaveLength(30);
  });

  test('stats that are shared do not say that the coach is at work, since they are never updated', async () => {
    const { ada, router } = await openCommunity(dialect, { words: WORDS });
    await lose(ada);
    expect((await ada.control('share-stats:wordle')).text).not.toContain('is rating');
    await router.rater.idle;
  });

  test('a game that the coach fails on is reported, and holds up no other', async () => {
    const { ada, service, database, wait } = await openCommunity(dialect, { words: WORDS });
    for (let day = 0; day < 2; day += 1) await lose(ada).then(() => wait(86_400_000));
    const games = await database.sql('select id, server_id from games');
    const cause = new Error('The worker died.');
    const turn = { before: 9, after: 3, skill: 80, luck: 40, expected: 2, bestExpected: 2 };
    const outcomes = [{ refusal: { code: 'coach-failed', cause } }, { analysis: { turns: [turn] } }];
    const reported = [];
    const rater = new Rater(service, { analyze: async () => outcomes.shift() }, (error) => reported.push(error));
    rater.request(games.map(({ id, serverId }) => ({ id, serverId, memberId: 'ada' })));
    await rater.idle;
    expect(reported).toEqual([cause]);
    expect(await database.sql('select game_id from ratings')).toEqual([{ gameId: games[1].id }]);
  });

  test('a rating goes with its game, even one that is deleted while it is being rated', async () => {
    const { ada, router, database } = await openCommunity(dialect, { words: WORDS });
    await lose(ada);
    await ada.slash('stats');
    await ada.press(await ada.slash('data delete'), 'Delete');
    await router.rater.idle;
    expect(await database.sql('select * from ratings')).toEqual([]);
  });
});

test('in a picture style the analysis is one picture, whose alt text has each verdict', async () => {
  const { ada } = await openCommunity('sqlite', { words: WORDS });
  await ada.slash('preferences', { style: 'image' });
  const analysis = await ada.slash('analyze', { words: 'stain light edict' });
  expect(analysis.files).toMatchObject([{ name: 'analysis.png' }]);
  expect(analysis.files[0].altText).toMatch(/^stain: .* opener\..* light: .* edict: .*The coach finds it/);
  expect(analysis.text).toMatch(/Skill .* Luck/);
  expect(labels(analysis)).toEqual(['Details']);
});

test('a share names both figures, even those that the game lacks', async () => {
  const { ada, posts } = await openCommunity('sqlite', { words: ['edict'] });
  for (const word of ['stain', 'edict']) await ada.solo(word);
  await ada.press(await ada.slash('analyze'), 'Share skill and luck');
  expect(posts.at(-1).text).toMatch(/2\/6\n\*\*Skill – · Luck –\*\*$/);
});

test('typed words are judged among the guesses that their rules allow, in the details too', async () => {
  const { ada } = await openCommunity('sqlite', { words: ['batch', 'catch', 'hatch', 'latch', 'match', 'patch'] });
  const words = 'watch batch match';
  const secondTurn = async (options) => {
    const details = await ada.press(await ada.slash('analyze', { words, ...options }), 'Details');
    return details.text.split('\n\n')[2];
  };
  expect(await secondTurn({})).not.toContain('the best move');
  expect(await secondTurn({ rules: 'hard' })).toContain('the best move');
  expect((await ada.slash('analyze', { words: 'watch climb match', rules: 'hard' })).text).toMatch(/^Hard rules: /);
});

test("the picture of a channel's game has who guessed above it", async () => {
  const { ada, ben } = await openCommunity('sqlite', { words: ['edict'] });
  await ada.slash('preferences', { style: 'image' });
  await ada.slash('start');
  await ada.slash('guess', { word: 'stain' });
  const analysis = await ada.press(await ben.slash('guess', { word: 'edict' }), 'Analyze');
  expect(analysis.files).toHaveLength(1);
  expect(analysis.text).toContain('**1** <@ada> · **2** <@ben>');
});
