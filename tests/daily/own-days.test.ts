import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FULL_DAY, HOUR } from '../../src/game/calendar.js';
import { carry, missedDays, streakOf, withFreezeLimit } from '../../src/history/streak.js';
import { rebuildEverything } from '../../src/service/ledger/rebuild.js';
import { openCommunity, WON } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

const move = (member, timezone) => member.slash('preferences', { timezone });

describe.for(DIALECTS)('on %s', (dialect) => {
  test('the recap holds back a word that a member can still play, and takes in their result', async () => {
    const { ada, ben, boss, posts, tickAt } = await openCommunity(dialect);
    await boss.admin('recap', { hour: 1 });
    await move(ada, 'America/Los_Angeles');
    await ben.winSolo();
    await tickAt('2027-01-11T03:30:00Z');
    expect(posts[0].text).not.toContain('edict');
    expect((await ada.winSolo(2)).text).toContain('10 Jan');
    await tickAt('2027-01-11T03:31:00Z');
    expect(posts).toMatchObject([{ text: expect.stringMatching(/1\/6 <@ben>\n2\/6 <@ada>[^]*\|\|edict\|\|/) }]);
  });

  test('a held word appears when its last day is over, and nobody can play one that has appeared', async () => {
    const { ada, ben, boss, member, posts, tickAt } = await openCommunity(dialect);
    await boss.admin('recap', { hour: 1 });
    await move(ada, 'America/Los_Angeles');
    await ben.winSolo();
    for (const time of ['01:00', '08:59']) await tickAt(`2027-01-11T${time}:00Z`);
    expect(posts[0].text).not.toContain('edict');
    await tickAt('2027-01-11T09:00:00Z');
    expect(posts[0].text).toContain('||edict||');
    await move(member('cy'), 'Pacific/Pago_Pago');
    expect((await member('cy').solo('edict')).text).toContain('is already known here');
  });

  test("a streak and its reminder follow the member's own midnight", async () => {
    const { ada, boss, posts, tickAt } = await openCommunity(dialect);
    await boss.admin('recap');
    await ada.slash('preferences', { timezone: 'America/Los_Angeles', reminder: true });
    await ada.winSolo();
    for (const at of ['11T22:00', '12T05:59']) await tickAt(`2027-01-${at}:00Z`);
    expect([posts.filter(({ pings }) => pings), (await ada.streaks()).own]).toEqual([[], [1, 1]]);
    for (const at of ['12T06:00', '12T08:00']) await tickAt(`2027-01-${at}:00Z`);
    expect([posts.flatMap(({ pings }) => pings ?? []), (await ada.streaks()).own]).toEqual([['ada'], [0, 1]]);
  });

  test('seven won days earn a freeze, which a missed day spends, for members and the server alike', async () => {
    const { ada, boss, service, wait } = await openCommunity(dialect);
    await boss.admin('settings', { freezes: 1 });
    for (let day = 0; day < 7; day += 1, wait(FULL_DAY)) await ada.winSolo();
    expect((await ada.slash('streaks')).text).toBe('Server streak: 7 (best 7) · 🧊 1\n<@ada> 7 (best 7) · 🧊 1');
    wait(FULL_DAY);
    await ada.winSolo();
    await boss.admin('settings', { freezes: 0 });
    await rebuildEverything(service);
    expect(await ada.streaks()).toEqual({ server: [8, 8], own: [8, 8] });
    expect((await ada.slash('stats')).text).toMatch(/✅🧊\n.*✅\n.*saved by a freeze/);
    wait(2 * FULL_DAY);
    expect(await ada.streaks()).toEqual({ server: [0, 8], own: [0, 8] });
  });
});

test('for a member who plays whenever they can, no change of zone repeats a date or breaks the streak', async () => {
  const { member, wait, database } = await openCommunity('sqlite');
  const zone = fc.constantFrom('server', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Tokyo', 'America/Denver');
  let runs = 0;
  const property = fc.asyncProperty(
    fc.array(fc.tuple(zone, fc.integer({ min: 1, max: 22 })), { minLength: 12 }),
    async (steps) => {
      const [id, dates] = [`member${++runs}`, []];
      for (const [timezone, hours] of steps) {
        wait(hours * HOUR);
        const replies = [
          await member(id).solo('edict'),
          await move(member(id), timezone),
          await member(id).solo('edict'),
        ];
        for (const { text } of replies) if (text.includes(WON)) dates.push(/\d+ \w+/.exec(text)[0]);
      }
      const [{ games }] = await database.sql(`select count(*) as games from games where starter_id = '${id}'`);
      expect([new Set(dates).size, games, (await member(id).streaks()).own]).toEqual([
        dates.length,
        dates.length,
        [games, games],
      ]);
    },
  );
  await fc.assert(property, { numRuns: 25, endOnFailure: true });
});

test('no way of changing zones keeps the streak of a member who never plays', async () => {
  const { member, wait } = await openCommunity('sqlite');
  const zone = fc.constantFrom('server', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Tokyo');
  const habit = fc.array(fc.tuple(zone, fc.integer({ min: 0, max: 23 })), { minLength: 2, maxLength: 3 });
  let runs = 0;
  const property = fc.asyncProperty(habit, async (moves) => {
    const idler = member(`member${++runs}`);
    await idler.winSolo();
    for (let day = 0; day < 7; day += 1) {
      let hour = 0;
      for (const [timezone, at] of moves.toSorted((a, b) => a[1] - b[1])) {
        wait((at - hour) * HOUR);
        hour = at;
        await move(idler, timezone);
      }
      wait((24 - hour) * HOUR);
    }
    expect((await idler.streaks()).own).toEqual([0, 1]);
  });
  // The example goes from the last half hour of a date to two dates later, and straight back.
  const thereAndBack = [
    ['Pacific/Kiritimati', 22.5],
    ['Pacific/Pago_Pago', 22.5],
  ];
  await fc.assert(property, { numRuns: 15, examples: [[thereAndBack]] });
});

test('an abbreviation is refused, naming the zone that follows summer time', async () => {
  const { ada, boss } = await openCommunity('sqlite');
  const replies = [await move(ada, 'est'), await boss.admin('settings', { timezone: 'EST' })];
  expect(replies.filter(({ text }) => text.includes('Did you mean `America/New_York`?'))).toHaveLength(2);
});

test.for([
  { won: [[1, 21]], limit: 2, today: 22, left: [21, 2], missed: [] },
  { won: [[1, 14]], limit: 2, today: 17, left: [14, 0], missed: ['15 frozen', '16 frozen'] },
  { won: [[1, 14]], limit: 1, today: 17, left: [0, 0], missed: ['15 frozen', '16 broke-streak'] },
  {
    won: [
      [1, 6],
      [8, 8],
    ],
    limit: 3,
    today: 9,
    left: [1, 0],
    missed: ['7 broke-streak'],
  },
  {
    won: [
      [1, 7],
      [9, 15],
    ],
    limit: 1,
    today: 16,
    left: [14, 1],
    missed: ['8 frozen'],
  },
])('wins on $won with up to $limit freezes leave $left on day $today', ({ won, limit, today, left, missed }) => {
  const days = won.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, n) => from + n));
  const rules = { excused: [], freezeLimits: withFreezeLimit([], today, limit) };
  const { run, freezes } = carry(streakOf(days, rules), today, rules);
  expect([[run, freezes], [...missedDays(days, today, rules)].map((entry) => entry.join(' '))]).toEqual([left, missed]);
});

test('going west and straight back excuses no date that the member has had', async () => {
  const { ada, wait } = await openCommunity('sqlite', { at: '2027-01-10T10:30:00Z' });
  await move(ada, 'Pacific/Kiritimati');
  for (let day = 0; day < 7; day += 1) {
    for (const zone of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) await move(ada, zone);
    if (day % 2 === 0) await ada.winSolo();
    wait(24 * HOUR);
  }
  expect((await ada.streaks()).own).toEqual([1, 1]);
});

test('going back to a date that is over, and leaving it again, does not excuse it', async () => {
  const { ada, setTime } = await openCommunity('sqlite', { at: '2027-01-10T12:00:00Z' });
  await move(ada, 'Europe/Paris');
  await ada.winSolo();
  setTime('2027-01-11T23:30:00Z');
  for (const zone of ['America/New_York', 'Europe/Paris']) await move(ada, zone);
  await ada.winSolo();
  expect((await ada.streaks()).own).toEqual([1, 1]);
});
