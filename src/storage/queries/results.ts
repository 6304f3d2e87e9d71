import type { Day } from '../../game/calendar.js';
import type { Result } from '../../history/results.js';
import type { Transaction } from '../database.js';
import { query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import type { MemberKey } from './members.js';

type ResultRow = Omit<Schema['results'], 'serverId'>;

const COLUMNS = ['memberId', 'day', 'game', 'won', 'score', 'hard', 'gameId', 'openUntil'] as const;

function loadResults<Parameters>(
  select: (tx: Transaction, parameters: Parameters) => Promise<ResultRow[]>,
): (tx: Transaction, parameters: Parameters) => Promise<Result[]> {
  return async (tx, parameters) =>
    (await select(tx, parameters)).map((row) => ({ ...row, won: row.won === 1, hard: row.hard === 1 }));
}

export const listMemberResults = loadResults(
  query((db, member: Slots<MemberKey>) =>
    db
      .selectFrom('results')
      .select(COLUMNS)
      .where((is) => is.and(member)),
  ),
);

export const listDayResults = loadResults(
  query((db, day: Slots<{ serverId: string; day: Day }>) =>
    db
      .selectFrom('results')
      .select(COLUMNS)
      .where((is) => is.and(day))
      .orderBy('gameId'),
  ),
);

export const findResult = queryOne((db, key: Slots<MemberKey & { day: Day; game: string }>) =>
  db
    .selectFrom('results')
    .select('gameId')
    .where((is) => is.and(key)),
);

/** Whoever has results in a server, or totals that may be left over from some. */
export const listRankedMembers = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('results')
    .select('memberId')
    .where('serverId', '=', serverId)
    .union(db.selectFrom('members').select('memberId').where('serverId', '=', serverId)),
);
