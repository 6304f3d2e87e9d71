import { lastDayOf, type Period } from '../../history/standings.js';
import { countAhead, findStanding, listStandings } from '../../storage/queries/standings.js';
import type { Action } from '../context.js';

const PAGE_SIZE = 10;

export interface Rank {
  /** Members with the same points and solo wins share a rank. */
  rank: number;
  memberId: string;
  points: number;
  soloWins: number;
  channelWins: number;
}

export interface Leaderboard {
  period: Period;
  /** Counted from 1. */
  page: number;
  pages: number;
  total: number;
  rows: Rank[];
  askerId: string;
  own: Rank | null;
}

export async function readLeaderboard(
  { tx, caller, server }: Action,
  period: Period,
  asked: number,
): Promise<Leaderboard> {
  const table = { serverId: server.id, period, lastDay: lastDayOf(period, server.today.day) };
  const ahead = async ({ points, soloWins }: Pick<Rank, 'points' | 'soloWins'>): Promise<number> =>
    (await countAhead(tx, { ...table, points, soloWins }))?.count ?? 0;

  const total = await ahead({ points: -1, soloWins: 0 });
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(Math.max(asked, 1), pages);
  const offset = (page - 1) * PAGE_SIZE;

  const rows: Rank[] = [];
  for (const row of await listStandings(tx, { ...table, limit: PAGE_SIZE, offset })) {
    const above = rows.at(-1);
    const tied = above?.points === row.points && above.soloWins === row.soloWins;
    const position = above ? offset + rows.length : await ahead(row);
    rows.push({ ...row, rank: tied ? above.rank : position + 1 });
  }

  const own = await findStanding(tx, { ...table, memberId: caller.memberId });
  return {
    period,
    page,
    pages,
    total,
    rows,
    askerId: caller.memberId,
    own: own ? { ...own, rank: (await ahead(own)) + 1 } : null,
  };
}
