import { describe, expect, test } from 'vitest';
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
    expect((await ben.slash('analyze')).text).toContain('first here to finish');
    for (const word of ['zzzzz', answer]) await member('cy').solo(word);
    await member('di').solo('qqqqq');
    for (const word of ['stain', answer]) await ada.solo(word);

    const analysis = await ada.slash('analyze');
    expect(analysis.text).toContain('The 3 players here so far average 3.7. You are joint No. 1.');
    expect(analysis.text).toMatch(new RegExp(`The coach finds it in \\d: .*\`${answer.toUpperCase()}\`\n`));
    expect(analysis.text).toMatch(/word.*: guessing any word that fits takes \d\.\d/);
    expect(analysis.text).not.toMatch(/zzzzz|qqqqq/i);

    expect((await ben.press(analysis, 'Share')).text).toContain('a game that is over');
    poster.outcomes.push('no-permission');
    expect((await ada.press(analysis, 'Share')).text).toContain('press Share again');
    await ada.press(analysis, 'Share');
    expect((await ada.press(await ada.slash('analyze'), 'Share')).text).toContain('already shared');
    const [figures] = /\*\*Skill .* · Luck \d+\*\*/.exec(analysis.text);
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
      /Last 30 solo games: \*\*Skill \d+ · Luck \d+\*\*\nYour favourite opener is `jumpy`, in 20/,
    );
    expect(own.text).toMatch(/It costs 0\.\d\d guesses/);
    expect(own.text).not.toContain('is rating');
    for (const seen of [await ben.slash('stats', { member: 'ada' }), await ada.control('share-stats:wordle')]) {
      expect(seen.text).toContain('Last 30 solo games');
      expect(seen.text).not.toContain('jumpy');
    }
    const { games } = JSON.parse((await ada.slash('data export')).files[0].bytes);
    expect(games.filter(({ rating }) => rating?.luck >= 0)).toHaveLength(30);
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
