import type { Day } from '../../game/calendar.js';
import type { Result } from '../../history/results.js';
import type { Transaction } from '../database.js';
import { ONE_ROW, query, queryOne, SOME_ROWS, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import type { MemberKey } from './members.js';

type ResultRow = Omit<Schema['results'], 'serverId'>;

const COLUMNS = [
  'memberId',
  'day',
  'game',
  'won',
  'score',
  'hard',
  'gameId',
  'openUntil',
  'beaten',
  'edge',
  'struck',
] as const;

function loadResults<Parameters>(
  select: (tx: Transaction, parameters: Parameters) => Promise<ResultRow[]>,
): (tx: Transaction, parameters: Parameters) => Promise<Result[]> {
  return async (tx, parameters) =>
    (await select(tx, parameters)).map((row) => ({
      ...row,
      won: row.won === 1,
      hard: row.hard === 1,
      struck: row.struck === 1,
    }));
}

export const listMemberResults = loadResults(
  query((db, member: Slots<MemberKey>) =>
    db
      .selectFrom('results')
      .select(COLUMNS)
      .where((is) => is.and(member)),
  ),
);

export const listMemberDayResults = loadResults(
  query((db, key: Slots<MemberKey & { day: Day }>) =>
    db
      .selectFrom('results')
      .select(COLUMNS)
      .where((is) => is.and(key)),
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

export const findNextDayPlayed = queryOne((db, { serverId, after }: Slots<{ serverId: string; after: Day }>) =>
  db
    .selectFrom('results')
    .select('day')
    .where('serverId', '=', serverId)
    .where('day', '>', after)
    .orderBy('day')
    .limit(ONE_ROW),
);

/** Whoever has results in a server, or streaks that may be left over from some. */
export const listResultHolders = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('results')
    .select('memberId')
    .where('serverId', '=', serverId)
    .union(db.selectFrom('streaks').select('memberId').where('serverId', '=', serverId)),
);

export const listStaleDays = query((db, { serverId, before }: Slots<{ serverId: string; before: Day }>) =>
  db
    .selectFrom('staleDays')
    .select('day')
    .where('serverId', '=', serverId)
    .where('day', '<', before)
    .orderBy('day')
    .limit(SOME_ROWS),
);

export const listStaleMembers = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('staleMembers').select('memberId').where('serverId', '=', serverId).limit(SOME_ROWS),
);

export const listStaleServers = query((db, { before }: Slots<{ before: Day }>) =>
  db
    .selectFrom('staleMembers')
    .select('serverId')
    .union(db.selectFrom('staleDays').select('serverId').where('day', '<', before))
    .limit(SOME_ROWS),
);
