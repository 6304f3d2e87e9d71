import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advanceDay, dayAt, FULL_DAY, HOUR, isoDate, parseZone } from '../../src/game/calendar.js';
import { lastDayOf } from '../../src/history/standings.js';
import { carry, streakOf } from '../../src/history/streak.js';

const summary = ({ day, startsAt, endsAt }) => [isoDate(day), (endsAt - startsAt) / HOUR];

test.for([
  ['America/New_York', '2027-03-14T12:00Z', '2027-03-14', 23],
  ['America/New_York', '2027-11-07T12:00Z', '2027-11-07', 25],
  ['America/New_York', '2027-01-11T04:59Z', '2027-01-10', 24],
  // Here the clocks jump at midnight itself.
  ['America/Havana', '2027-03-14T12:00Z', '2027-03-14', 23],
  ['Australia/Lord_Howe', '2027-10-03T00:00Z', '2027-10-03', 23.5],
])('in %s, %s is on %s, a day of %d hours', ([zone, at, date, hours]) => {
  expect(summary(dayAt(Date.parse(at), zone))).toEqual([date, hours]);
});

test.for([
  ['UTC', 'Asia/Tokyo', ['2027-01-11', 15], []],
  ['UTC', 'Pacific/Pago_Pago', ['2027-01-11', 35], []],
  ['Pacific/Pago_Pago', 'Pacific/Kiritimati', ['2027-01-12', 23], ['2027-01-11']],
  ['Pacific/Honolulu', 'Asia/Kamchatka', ['2027-01-11', 2], ['2027-01-11']],
])('from %s to %s, the next day is %j and %j is excused', ([from, to, next, dates]) => {
  const current = dayAt(Date.parse('2027-01-10T12:00Z'), from);
  expect(advanceDay(current, to, current.endsAt - 1).today).toBe(current);
  const { today, excused } = advanceDay(current, to, current.endsAt);
  expect([summary(today), excused.map(isoDate)]).toEqual([next, dates]);
});

test('a date that the zone itself skipped is excused', () => {
  const current = dayAt(Date.parse('2011-12-29T22:00Z'), 'Pacific/Apia');
  expect(advanceDay(current, 'Pacific/Apia', current.endsAt).excused.map(isoDate)).toEqual(['2011-12-30']);
});

test('whatever the zones and the clock do, the day never moves backwards', () => {
  const zone = fc.constantFrom('UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/New_York', 'Asia/Kathmandu');
  fc.assert(
    fc.property(
      fc.array(fc.tuple(zone, fc.integer({ min: -FULL_DAY, max: 3 * FULL_DAY })), { minLength: 1 }),
      (steps) => {
        let now = Date.parse('2027-03-10T00:00Z');
        let current = dayAt(now, 'UTC');
        for (const [wanted, elapsed] of steps) {
          const { today } = advanceDay(current, wanted, (now += elapsed));
          expect(today.endsAt).toBeGreaterThan(now);
          expect(today === current || (today.day > current.day && today.startsAt >= current.endsAt)).toBe(true);
          current = today;
        }
      },
    ),
  );
});

test('zones are names, in any case', () => {
  expect(['europe/PARIS', 'utc', 'Mars/Olympus', '+01:00', '2027-01-01T00:00Z', ''].map(parseZone)).toEqual([
    ...['Europe/Paris', 'UTC', null, null, null, null],
  ]);
});

test('weeks end on Sunday, and months on their last day', () => {
  const day = Date.UTC(2028, 1, 7) / FULL_DAY;
  expect(['today', 'week', 'month'].map((period) => isoDate(lastDayOf(period, day)))).toEqual([
    '2028-02-07',
    '2028-02-13',
    '2028-02-29',
  ]);
  expect(lastDayOf('week', day - 1)).toBe(day - 1);
});

test.for([
  { won: [1, 2, 3, 5], today: 5, excused: [], streak: [1, 3] },
  { won: [1, 2, 3], today: 4, excused: [], streak: [3, 3] },
  { won: [1, 2, 3], today: 5, excused: [], streak: [0, 3] },
  { won: [4, 1, 2], today: 4, excused: [3], streak: [3, 3] },
  { won: [1, 2], today: 4, excused: [3], streak: [2, 2] },
  { won: [1, 2, 3], today: 3, excused: [2], streak: [3, 3] },
  { won: [], today: 1, excused: [], streak: [0, 0] },
])('wins on $won, with $excused excused, are $streak on day $today', ({ won, today, excused, streak }) => {
  const rules = { excused, freezeLimits: [] };
  const found = streakOf(won, rules);
  expect([carry(found, today, rules).run, found.best]).toEqual(streak);
});
