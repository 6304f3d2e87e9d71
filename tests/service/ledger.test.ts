import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/game/calendar.js';
import { rebuildEverything } from '../../src/service/ledger/rebuild.js';
import { refreshServer } from '../../src/service/ledger/refresh.js';
import { MISSES, openCommunity } from '../support/community.js';
import { DIALECTS, urlOf } from '../support/databases.js';
import { dump } from '../support/dump.js';
import { runProgram } from '../support/program.js';

const word = fc.constantFrom('edict', 'edict', ...MISSES);
const MOVES = {
  solo: [6, word, (member, guess) => member.solo(guess)],
  guess: [6, word, async (member, guess) => (await member.start(), member.guess(guess))],
  loseSolo: [1, word, (member) => Promise.all(MISSES.map((miss) => member.solo(miss)))],
  giveUp: [1, word, (member) => member.slash('giveup')],
  erase: [1, word, async (member) => member.press(await member.slash('data delete'), 'Delete')],
  zone: [
    1,
    fc.constantFrom('UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'),
    (member, timezone) => member.admin('settings', { timezone }),
  ],
  wait: [4, fc.constantFrom(0.4, 12, 12.2, 24, 24, 100), (_, hours, community) => community.wait(hours * HOUR)],
};

const step = fc.record({
  who: fc.constantFrom('ada', 'ben', 'cyd'),
  channel: fc.constantFrom('one', 'two'),
  move: fc.oneof(
    ...Object.entries(MOVES).map(([name, [weight, value]]) => ({
      weight,
      arbitrary: fc.tuple(fc.constant(name), value),
    })),
  ),
});

async function caches(database) {
  const { servers, wonDays, streaks, standings, results } = await dump(database);
  return { servers, wonDays, streaks, standings, results };
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a rebuild from the results equals the running totals', async () => {
    const community = await openCommunity(dialect);
    const { member, database, service } = community;
    let servers = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60 }), async (steps) => {
        const server = `server${++servers}`;
        for (const { who, channel, move } of steps) {
          await MOVES[move[0]][2](member(who + server, { server, channel, admin: true }), move[1], community);
        }
        await member('onlooker', { server }).slash('streaks');
        await refreshServer(service, server);
        const own = (tables) =>
          Object.values(tables).map((rows) => rows.filter((row) => (row.serverId ?? row.id) === server));
        const running = own(await caches(database));

        await database.sql('update streaks set run = 99, best = 99');
        await database.sql('update servers set run = 99, best = 99');
        await database.sql('update standings set points = 99');
        await database.sql('delete from won_days where kept = 0');
        await rebuildEverything(service);
        expect(own(await caches(database))).toEqual(running);
      }),
      { numRuns: dialect === 'sqlite' ? 20 : 4 },
    );
  });
});

test('the database holds a member to one result a game and date, even if the clock steps back', async () => {
  const { ada, setTime } = await openCommunity('sqlite');
  await ada.solo('stain');
  setTime('2027-01-11T00:10:00Z');
  await ada.solo('edict');
  setTime('2027-01-11T00:08:00Z');
  for (let again = 0; again < 4; again += 1) await ada.solo('edict');
  expect((await ada.slash('leaderboard', { period: 'all' })).text).toContain('<@ada> 19 pts');
});

test('wordle-bot rebuild mends totals that have gone wrong', async () => {
  const { ada, database, location } = await openCommunity('sqlite', { at: new Date().toISOString() });
  await ada.winSolo();
  await database.sql('delete from standings');
  const { stdout } = await runProgram(['rebuild'], { env: { DATABASE_URL: urlOf(location) } });
  expect(stdout).toBe('Rebuilt the streaks and standings of 1 server.\n');
  expect((await ada.slash('leaderboard', { period: 'all' })).text).toContain('<@ada> 10 pts');
});

test("when SQLite ends a win's transaction halfway, no guesser is credited until it is played again", async () => {
  const { ada, ben, database, errors } = await openCommunity('sqlite');
  await ada.start();
  await ada.guess('stain');
  await database.sql(
    "create trigger fault before insert on standings when new.member_id = 'ada' begin select raise(rollback, 'full'); end",
  );
  await ben.guess('edict');
  expect([errors.splice(0).length, (await dump(database)).standings]).toEqual([1, []]);
  await database.sql('drop trigger fault');
  await ben.guess('edict');
  expect((await ben.slash('leaderboard')).text).toContain('<@ben> 0 pts · 1 channel win\n');
});
