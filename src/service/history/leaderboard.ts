import { spanOf, type Measure, type Period } from '../../history/standings.js';
import { RANKINGS, type Entry } from '../../storage/queries/standings.js';
import type { Action } from '../context.js';
import { ownToday } from '../member/own-days.js';

const PAGE_SIZE = 10;

export interface Rank extends Entry {
  rank: number;
}

export interface LeaderboardChoice {
  period: Period;
  board: string;
  by: Measure;
}

export interface Leaderboard extends LeaderboardChoice {
  /** Counted from 1. */
  page: number;
  pages: number;
  total: number;
  rows: Rank[];
  askerId: string;
  own: Rank | null;
}

export async function readLeaderboard(action: Action, choice: LeaderboardChoice, asked: number): Promise<Leaderboard> {
  const { tx, caller, server } = action;
  const ranking = RANKINGS[choice.by];
  // Past periods are kept by the server's calendar.
  const today = choice.period.startsWith('last-') ? server.today.day : ownToday(action);
  const table = { serverId: server.id, board: choice.board, ...spanOf(choice.period, today) };
  const page = Math.max(asked, 1);
  const offset = (page - 1) * PAGE_SIZE;

  const [entries, own] = await Promise.all([
    ranking.list(tx, { ...table, limit: PAGE_SIZE, offset }),
    ranking.find(tx, { ...table, memberId: caller.memberId }),
  ]);
  const [top] = entries;
  const marks = {
    ownScore: own?.score ?? 0,
    ownSecond: own?.second ?? 0,
    topScore: top?.score ?? 0,
    topSecond: top?.second ?? 0,
  };
  const { total = 0, aheadOfOwn = 0, aheadOfTop = 0 } = (await ranking.count(tx, { ...table, ...marks })) ?? {};
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  if (page > pages) return readLeaderboard(action, choice, pages);

  const rows: Rank[] = [];
  for (const entry of entries) {
    const above = rows.at(-1);
    const tied = above?.score === entry.score && above.second === entry.second;
    rows.push({ ...entry, rank: tied ? above.rank : 1 + (above ? offset + rows.length : aheadOfTop) });
  }
  return {
    ...choice,
    page,
    pages,
    total,
    rows,
    askerId: caller.memberId,
    own: own ? { ...own, rank: aheadOfOwn + 1 } : null,
  };
}
