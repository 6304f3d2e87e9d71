import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DAY, HOUR, isoDate } from '../../../src/game/calendar.js';
import { dateSummaries } from '../../../src/history/formats/summary-dates.js';
import { TODAY } from './messages.js';

/** Dates posts given as a day of March 2025 with a time in UTC, and a streak. Answers with days of March. */
function datesOf(zone: string, ...posts: [string, number | null][]): number[] {
  const summaries = posts.map(([at, streak]) => ({ postedAt: Date.parse(`2025-03-${at}Z`), streak }));
  return dateSummaries(summaries, zone).map((day) => Number(isoDate(day).slice(-2)));
}

test("a lone summary is about the day before it, in the server's zone", () => {
  expect(datesOf('UTC', ['10T02:00', 5])).toEqual([9]);
  expect(datesOf('America/Denver', ['10T02:00', 5])).toEqual([8]);
});

test('most posts outvote one from a member in another zone', () => {
  expect(datesOf('UTC', ['09T22:00', 5], ['11T07:00', 6], ['12T07:00', 7])).toEqual([9, 10, 11]);
});

test('the earliest post breaks a tie', () => {
  expect(datesOf('UTC', ['10T07:00', 5], ['10T22:00', 6])).toEqual([9, 10]);
  expect(datesOf('UTC', ['09T22:00', 5], ['10T23:00', 6], ['12T11:00', 7], ['13T11:00', 8])).toEqual([8, 9, 10, 11]);
});

test('what fits every post outranks the votes', () => {
  expect(datesOf('UTC', ['09T22:00', 5], ['10T22:00', 6], ['12T18:00', 7])).toEqual([9, 10, 11]);
});

test('a streak that starts again is dated apart', () => {
  expect(datesOf('UTC', ['10T11:00', 1], ['12T11:00', 1], ['13T11:00', 2])).toEqual([9, 11, 12]);
});

test("two channels' streaks may interleave", () => {
  expect(datesOf('UTC', ['10T07:00', 40], ['10T08:00', 3], ['10T22:00', 41], ['11T08:00', 4])).toEqual([9, 9, 10, 10]);
});

test('a day that nobody won is not one that the streak counted', () => {
  expect(datesOf('UTC', ['10T07:00', 5], ['10T22:00', null])).toEqual([9, 10]);
});

test("a group that plays in the server's zone is dated exactly, whatever days it loses or skips", () => {
  const day = fc.record({ outcome: fc.constantFrom('won', 'won', 'won', 'lost', 'skipped'), hour: fc.nat(23) });
  fc.assert(
    fc.property(fc.array(day, { maxLength: 60, size: 'max' }), (days) => {
      let streak = 0;
      const summaries = days.flatMap(({ outcome, hour }, at) => {
        streak = outcome === 'won' ? streak + 1 : 0;
        const postedAt = (TODAY + at + 1) * FULL_DAY + (hour - 9) * HOUR;
        return outcome === 'skipped' ? [] : [{ day: TODAY + at, postedAt, streak: streak || null }];
      });
      expect(dateSummaries(summaries, 'Asia/Tokyo')).toEqual(summaries.map(({ day }) => day));
    }),
    { numRuns: 300 },
  );
});

test('neither order nor repeats change an answer', () => {
  const summary = fc.record({
    postedAt: fc.nat(200).map((hour) => TODAY * FULL_DAY + hour * HOUR),
    streak: fc.option(fc.integer({ min: 1, max: 8 })),
  });
  const twoOrders = fc.array(summary).chain((all) => {
    const repeated = fc.shuffledSubarray([...all, ...all], { minLength: 2 * all.length });
    return fc.tuple(fc.constant(all), repeated);
  });
  fc.assert(
    fc.property(twoOrders, ([all, repeated]) => {
      const days = dateSummaries(all, 'Europe/Lisbon');
      expect(dateSummaries(repeated, 'Europe/Lisbon')).toEqual(repeated.map((one) => days[all.indexOf(one)]));
    }),
  );
});
