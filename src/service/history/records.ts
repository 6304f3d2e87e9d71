// A server's records, and a member's year in review.
import { setImmediate as nextIteration } from 'node:timers/promises';
import { daysOfYear, yearOf } from '../../game/calendar.js';
import { recordsOf, type Records } from '../../history/records.js';
import { ALL_WORDLES, finishedBy, wonDaysOf } from '../../history/results.js';
import { linesOf } from '../../history/scorecards.js';
import { ALL_TIME } from '../../history/standings.js';
import { longestOf, type Longest } from '../../history/streak.js';
import { reviewYear, type Year } from '../../history/year.js';
import { findPreferences } from '../../storage/queries/members.js';
import { listMemberResults, listMemberResultsIn } from '../../storage/queries/results.js';
import { listStreakRecordHolders } from '../../storage/queries/streaks.js';
import { pageOf } from '../../support/page-of.js';
import type { Action } from '../context.js';
import { listFinished, readTitles, type SeasonTitle } from '../events/season-table.js';
import type { Reader } from '../game-service.js';
import { readFresh } from '../ledger/refresh.js';
import { readScorecards } from '../ledger/scorecards.js';
import { listServerWins } from '../ledger/streaks.js';
import { stylesOf, type Styles } from '../member/own-choices.js';
import { calendarOf, ownToday } from '../member/own-days.js';
import { rankedCategory } from '../server/settings.js';
import type { Visit } from '../visit.js';

/** Of a record that more members share. */
export const HOLDERS_NAMED = 3;
const SEASONS = { withRecords: 2, aPage: 8 };

export interface ServerRecords extends Records {
  category: string;
  streaks: (Longest & { memberId: string })[];
  /** How many more members have had a streak as long. */
  moreStreaks: number;
  /** This year, and those in which the server won any day, the latest first. */
  years: number[];
  /** The winners of the latest seasons, and how many seasons are over in all. */
  seasons: SeasonTitle[];
  allSeasons: number;
  counting: boolean;
}

async function readLongestStreaks(action: Action): Promise<Pick<ServerRecords, 'streaks' | 'moreStreaks'>> {
  const { tx, server } = action;
  const all = await listStreakRecordHolders(tx, { serverId: server.id, category: ALL_WORDLES });
  const holders = all.slice(0, HOLDERS_NAMED);
  const streaks = await Promise.all(
    holders.map(async ({ memberId, best }) => {
      if (server.freezeLimits.length === 0) return { memberId, days: best, unbroken: best };
      const [results, ownDays] = await Promise.all([
        listMemberResults(tx, { serverId: server.id, memberId }),
        findPreferences(tx, { memberId }),
      ]);
      return { memberId, ...longestOf(wonDaysOf(results), calendarOf(action, ownDays)) };
    }),
  );
  return { streaks, moreStreaks: all.length - holders.length };
}

export async function readRecords(visit: Visit, reader: Reader): Promise<ServerRecords> {
  const { server, wonDays, finished, ...basis } = await readFresh(
    visit,
    () => ({ streaks: true, standings: { compared: false, ...ALL_TIME } }),
    async (action) => {
      const [longest, wonDays, finished] = await Promise.all([
        readLongestStreaks(action),
        listServerWins(action),
        listFinished(action),
      ]);
      return { server: action.server, wonDays, finished, ...longest };
    },
  );
  const category = rankedCategory(server);
  const lines = linesOf(await readScorecards(reader, { serverId: server.id, category }, ALL_TIME), ALL_TIME);
  // In a large server each half of the work takes some milliseconds, so any guess that is waiting goes in between.
  await nextIteration();
  const records = recordsOf(lines, server.today.day - 1);
  const years = [...new Set([server.today.day, ...wonDays].map(yearOf))].sort((a, b) => b - a);
  const seasons = await readTitles(reader, server.id, finished.slice(0, SEASONS.withRecords));
  return { category, years, seasons, allSeasons: finished.length, ...basis, ...records };
}

export interface PastSeasons {
  titles: SeasonTitle[];
  page: number;
  pages: number;
}

export async function readPastSeasons(visit: Visit, reader: Reader, asked: number): Promise<PastSeasons> {
  const { serverId, finished } = await readFresh(
    visit,
    () => ({ standings: { compared: false, ...ALL_TIME } }),
    async (action) => ({ serverId: action.server.id, finished: await listFinished(action) }),
  );
  const { items, page, pages } = pageOf(finished, SEASONS.aPage, asked);
  return { titles: await readTitles(reader, serverId, items), page, pages };
}

export interface YearInReview extends Year {
  year: number;
  memberId: string;
  styles: Styles;
}

/** It is of the caller's current year by default. */
export async function readYear(visit: Visit, reader: Reader, memberId: string, asked?: number): Promise<YearInReview> {
  const yearIn = (action: Action): number => asked ?? yearOf(ownToday(action));
  const { server, results, rules, ...review } = await readFresh(
    visit,
    (action) => ({ standings: { compared: false, ...daysOfYear(yearIn(action)) } }),
    async (action) => {
      const { tx, now, server } = action;
      const year = yearIn(action);
      const [all, ownDays] = await Promise.all([
        listMemberResultsIn(tx, { serverId: server.id, memberId, ...daysOfYear(year) }),
        findPreferences(tx, { memberId }),
      ]);
      return {
        server,
        year,
        styles: stylesOf(action),
        results: finishedBy(all, now),
        rules: calendarOf(action, ownDays),
      };
    },
  );
  const range = daysOfYear(review.year);
  const cards = await readScorecards(reader, { serverId: server.id, category: ALL_WORDLES }, range);
  const lines = linesOf(cards, range);
  return { memberId, ...review, ...reviewYear(memberId, range, { results, lines, rules }) };
}
