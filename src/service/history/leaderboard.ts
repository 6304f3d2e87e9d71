import { parseDate, type Day, type DayRange } from '../../game/calendar.js';
import { rankPoints, rankScorecards, withRanks, type Entry, type Rank } from '../../history/rankings.js';
import { TOGETHER } from '../../history/results.js';
import { ALL_TIME, firstDayOf, needsComparing, spanOf, type Measure, type Period } from '../../history/standings.js';
import { sumPoints } from '../../storage/queries/points.js';
import { rankingOf, type Score, type Table } from '../../storage/queries/standings.js';
import { refuse } from '../../support/outcome.js';
import { pageOf } from '../../support/page-of.js';
import type { Action } from '../context.js';
import type { Reader } from '../game-service.js';
import { readFresh, type Needs } from '../ledger/refresh.js';
import { readScorecards } from '../ledger/scorecards.js';
import { stylesOf, type Styles } from '../member/own-choices.js';
import { ownToday } from '../member/own-days.js';
import type { Refusable } from '../refusal.js';
import { rankedCategory } from '../server/settings.js';
import type { Visit } from '../visit.js';

const PAGE_SIZE = 10;

/** Two dates as they were typed. Without `from` they start at the beginning, and without `to` they end today. */
export interface Dates {
  from?: string;
  to?: string;
}

export interface LeaderboardRequest {
  period: Period | Dates;
  /** The server's ranked one by default. */
  category?: string;
  by: Measure;
  /** Counted from 1. */
  page: number;
}

export interface LeaderboardChoice {
  period: Period | DayRange;
  category: string;
  by: Measure;
}

interface Page {
  page: number;
  pages: number;
  total: number;
  rows: Rank[];
  own: Rank | null;
}

interface Viewing {
  askerId: string;
  styles: Styles;
}

export interface Leaderboard extends LeaderboardChoice, Page, Viewing {
  /** Whether some results are still being counted. */
  counting: boolean;
}

function viewingOf(action: Action): Viewing {
  return { askerId: action.caller.memberId, styles: stylesOf(action) };
}

const countPages = (total: number): number => Math.max(1, Math.ceil(total / PAGE_SIZE));

async function readStoredPage(action: Action, table: Table, by: Measure, page: number): Promise<Page> {
  const { tx, caller } = action;
  const ranking = rankingOf(table.category, by);
  const offset = (page - 1) * PAGE_SIZE;
  const [entries, own] = await Promise.all([
    ranking.list(tx, { limit: PAGE_SIZE, offset, ...table }),
    ranking.find(tx, { memberId: caller.memberId, ...table }),
  ]);
  const scoreOf = (entry?: Entry): Table & Score => ({
    score: entry?.score ?? 0,
    second: entry?.second ?? 0,
    ...table,
  });
  const [counts, atTop] = await Promise.all([
    ranking.count(tx, scoreOf(own)),
    // A tie may have begun on the page before.
    page > 1 ? ranking.count(tx, scoreOf(entries[0])) : undefined,
  ]);
  const { total = 0, ahead = 0 } = counts ?? {};
  const pages = countPages(total);
  if (page > pages) return readStoredPage(action, table, by, pages);
  const rows = withRanks(entries, offset, 1 + (atTop?.ahead ?? 0));
  return { page, pages, total, rows, own: own ? { rank: ahead + 1, ...own } : null };
}

/** A period's totals are stored, so the database ranks them. */
function readPeriod(visit: Visit, { category, by, page }: LeaderboardRequest, period: Period): Promise<Leaderboard> {
  function tableOf(action: Action): Table {
    const { server } = action;
    // Past periods are kept by the server's calendar.
    const today = period.startsWith('last-') ? server.today.day : ownToday(action);
    return { serverId: server.id, category: category ?? rankedCategory(server), ...spanOf(period, today) };
  }
  function needsOf(action: Action): Needs {
    const table = tableOf(action);
    const compared = needsComparing(table.category, by);
    return { standings: { firstDay: firstDayOf(table), lastDay: table.lastDay, compared } };
  }
  return readFresh(visit, needsOf, async (action) => {
    const table = tableOf(action);
    const ranks = await readStoredPage(action, table, by, Math.max(page, 1));
    return { period, category: table.category, by, ...viewingOf(action), ...ranks };
  });
}

/** Dates in the wrong order are turned round. */
function rangeBetween({ from, to = 'today' }: Dates, today: Day): DayRange {
  const ends = [from === undefined ? 0 : parseDate(from, today), parseDate(to, today)];
  const days = ends.map((day) => Math.max(day ?? 0, 0));
  return { firstDay: Math.min(...days), lastDay: Math.max(...days) };
}

function pageOfRanks(ranks: readonly Rank[], asked: number, askerId: string): Page {
  const { items: rows, page, pages } = pageOf(ranks, PAGE_SIZE, asked);
  return { page, pages, total: ranks.length, rows, own: ranks.find(({ memberId }) => memberId === askerId) ?? null };
}

/** Any other dates are ranked from the scorecards. */
async function readDates(
  visit: Visit,
  reader: Reader,
  request: LeaderboardRequest,
  dates: Dates,
): Promise<Leaderboard> {
  const { serverId, ...basis } = await readFresh(
    visit,
    (action) => ({ standings: { compared: false, ...rangeBetween(dates, ownToday(action)) } }),
    (action) => ({
      serverId: action.server.id,
      period: rangeBetween(dates, ownToday(action)),
      category: request.category ?? rankedCategory(action.server),
      by: request.by,
      ...viewingOf(action),
    }),
  );
  const { period, category, askerId } = basis;
  const ranks = rankScorecards(await readScorecards(reader, { serverId, category }, period), period, basis);
  return { ...pageOfRanks(ranks, request.page, askerId), ...basis };
}

/** Channels play by the server's calendar, and their points are the only measure. */
function readTogether(visit: Visit, request: LeaderboardRequest): Promise<Leaderboard> {
  const needs = { standings: { compared: false, ...ALL_TIME } };
  return readFresh(
    visit,
    () => needs,
    async (action) => {
      const { tx, caller, server } = action;
      const { day } = server.today;
      const period = typeof request.period === 'string' ? request.period : rangeBetween(request.period, day);
      const span = typeof period === 'string' ? spanOf(period, day) : period;
      const firstDay = 'period' in span ? firstDayOf(span) : span.firstDay;
      const ranks = rankPoints(await sumPoints(tx, { serverId: server.id, firstDay, lastDay: span.lastDay }));
      const page = pageOfRanks(ranks, request.page, caller.memberId);
      return { period, category: TOGETHER, by: 'points' as const, ...page, ...viewingOf(action) };
    },
  );
}

export async function readLeaderboard(
  visit: Visit,
  reader: Reader,
  request: LeaderboardRequest,
): Promise<Refusable<Leaderboard>> {
  const { period } = request;
  const isBad = (typed?: string): boolean => typed !== undefined && parseDate(typed, 0) === null;
  if (typeof period !== 'string' && (isBad(period.from) || isBad(period.to))) return refuse({ code: 'bad-date' });
  if (request.category === TOGETHER) return readTogether(visit, request);
  return typeof period === 'string' ? readPeriod(visit, request, period) : readDates(visit, reader, request, period);
}
