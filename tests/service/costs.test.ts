// Pins what each command asks of the database. A figure that grows here is a command that has become slower.
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { openCommunity } from '../support/community.js';
import { countQueries } from '../support/count-queries.js';
import { DIALECTS } from '../support/databases.js';
import { share, summary, TODAY, waysIn } from '../support/outside.js';

/** Uses every command once or more, in one order. A name is a command's path, and after a comma, the case. */
async function measure(dialect) {
  const community = await openCommunity(dialect);
  const { ada, ben, boss, member, database } = community;
  const { paste, menu, upload } = waysIn(community);
  await boss.admin('setup');
  await menu(summary(TODAY - 1, '3/6: @Mira'));
  const other = member('ada', { channel: 'other' });
  let board;
  const steps = {
    'wordle start': () => ada.start(),
    'wordle guess, a first miss': () => ada.guess('stain'),
    'wordle guess, a miss': () => ada.guess('light'),
    'wordle board': () => ada.slash('board'),
    'wordle guess, a win': () => ada.guess('edict'),
    'wordle start, practice': () => ada.start({ mode: 'practice' }),
    'wordle giveup': () => ada.slash('giveup'),
    'wordle solo, a first miss': () => ada.solo('stain'),
    'wordle solo, a miss': async () => (board = await ada.solo('light')),
    'wordle solo, a miss by its button': async () => ada.submit(await ada.press(board, 'Guess'), { word: 'merit' }),
    'wordle solo, a win': () => ada.solo('edict'),
    'wordle practice': () => ben.slash('practice', { word: 'stain' }),
    'wordle archive': () => ben.slash('archive'),
    'wordle archive, a miss': () => ben.slash('archive', { word: 'stain' }),
    'wordle race': async () => (board = await ada.slash('race')),
    'wordle race, joining': async () => (board = await ben.press(board, 'Join')),
    'wordle race, a miss by its button': async () => ben.submit(await ben.press(board, 'Guess'), { word: 'stain' }),
    'wordle challenge': async () => other.submit(await other.slash('challenge'), { word: 'pearl' }),
    'wordle analyze': () => ada.slash('analyze'),
    'wordle record': () => paste(ada, share(TODAY, 3)),
    'wordle play': () => ada.slash('play'),
    'wordle today': () => ada.slash('today'),
    'wordle streaks': () => ada.slash('streaks'),
    'wordle stats': () => ada.slash('stats'),
    'wordle leaderboard': () => ada.slash('leaderboard'),
    'wordle leaderboard, by skill when stale': () => ada.slash('leaderboard', { by: 'skill' }),
    'wordle leaderboard, by skill': () => ada.slash('leaderboard', { by: 'skill' }),
    'wordle leaderboard, of any dates': () => ada.slash('leaderboard', { from: '2027-01-01' }),
    'wordle records': () => ada.slash('records'),
    'wordle records, a year': () => ada.slash('records', { year: 2027 }),
    'wordle versus': () => ada.slash('versus', { member: 'ben' }),
    'wordle preferences': () => ada.slash('preferences', { style: 'tiles' }),
    'wordle help': () => ada.slash('help'),
    'wordle data export': () => ada.slash('data export'),
    'wordle-admin setup': () => boss.admin('setup'),
    'wordle-admin settings': () => boss.admin('settings', { cooldown: 5 }),
    'wordle-admin recap': () => boss.admin('recap', { hour: 8 }),
    'wordle-admin schedule': () => boss.admin('schedule', { hour: 8 }),
    'wordle-admin season': () => boss.admin('season', { start: 'yesterday' }),
    'wordle season': () => ada.slash('season'),
    'wordle-admin track': () => boss.admin('track', { off: true }),
    'wordle-admin typing': () => boss.admin('typing', { off: true }),
    'wordle-admin import': () =>
      upload('date,game,member,name,won,score,hard\n2027-01-08,nyt,700000000000000001,,true,4,false\n'),
    'wordle-admin export': () => boss.admin('export'),
    'wordle-admin link': () => boss.admin('link', { name: 'Mira', member: 'ben' }),
    'wordle-admin member': () => boss.admin('member', { member: 'cyd', action: 'bar' }),
    'wordle-admin void': () => boss.admin('void', { member: 'ada' }),
    'wordle-admin cancel': () => member('boss', { channel: 'other', admin: true }).admin('cancel'),
    'wordle-admin word': () => boss.admin('word', { word: 'wacky', action: 'block' }),
    'wordle data delete': async () => ada.press(await ada.slash('data delete'), 'Delete'),
  };
  const costs = {};
  for (const [name, step] of Object.entries(steps)) costs[name] = await countQueries(database, step);
  return costs;
}

const summarize = (costs) =>
  Object.entries(costs).map(([name, { statements, transactions }]) => `${name}: ${statements} in ${transactions}`);

test('each command takes so many statements, in so many transactions', async () => {
  const costs = await measure('sqlite');
  expect(new Set(Object.keys(costs).map((name) => name.split(',')[0]))).toEqual(
    new Set(COMMANDS.map(({ path }) => path)),
  );
  expect(summarize(costs)).toMatchInlineSnapshot(`
    [
      "wordle start: 9 in 1",
      "wordle guess, a first miss: 6 in 1",
      "wordle guess, a miss: 4 in 1",
      "wordle board: 3 in 1",
      "wordle guess, a win: 19 in 1",
      "wordle start, practice: 5 in 1",
      "wordle giveup: 6 in 2",
      "wordle solo, a first miss: 14 in 1",
      "wordle solo, a miss: 4 in 1",
      "wordle solo, a miss by its button: 7 in 2",
      "wordle solo, a win: 26 in 1",
      "wordle practice: 6 in 1",
      "wordle archive: 17 in 1",
      "wordle archive, a miss: 5 in 1",
      "wordle race: 5 in 1",
      "wordle race, joining: 12 in 1",
      "wordle race, a miss by its button: 9 in 2",
      "wordle challenge: 5 in 1",
      "wordle analyze: 15 in 2",
      "wordle record: 30 in 1",
      "wordle play: 13 in 1",
      "wordle today: 5 in 1",
      "wordle streaks: 9 in 1",
      "wordle stats: 10 in 1",
      "wordle leaderboard: 7 in 1",
      "wordle leaderboard, by skill when stale: 16 in 2",
      "wordle leaderboard, by skill: 8 in 1",
      "wordle leaderboard, of any dates: 5 in 2",
      "wordle records: 9 in 2",
      "wordle records, a year: 7 in 2",
      "wordle versus: 7 in 1",
      "wordle preferences: 9 in 2",
      "wordle help: 2 in 1",
      "wordle data export: 22 in 11",
      "wordle-admin setup: 10 in 1",
      "wordle-admin settings: 9 in 1",
      "wordle-admin recap: 16 in 1",
      "wordle-admin schedule: 13 in 2",
      "wordle-admin season: 7 in 1",
      "wordle season: 6 in 2",
      "wordle-admin track: 4 in 1",
      "wordle-admin typing: 4 in 1",
      "wordle-admin import: 47 in 5",
      "wordle-admin export: 6 in 4",
      "wordle-admin link: 41 in 1",
      "wordle-admin member: 5 in 1",
      "wordle-admin void: 23 in 1",
      "wordle-admin cancel: 4 in 1",
      "wordle-admin word: 4 in 1",
      "wordle data delete: 61 in 1",
    ]
  `);
});

describe.runIf(DIALECTS.includes('postgres'))('on postgres', () => {
  test('they take the same, and a miss takes three round trips', async () => {
    const costs = await measure('postgres');
    expect(summarize(costs)).toEqual(summarize(await measure('sqlite')));
    for (const name of ['wordle guess, a first miss', 'wordle guess, a miss', 'wordle solo, a miss']) {
      expect(costs[name].roundTrips, name).toBe(3);
    }
  });
});
