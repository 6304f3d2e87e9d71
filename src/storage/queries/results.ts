import { sql, type Kysely, type SelectQueryBuilder } from 'kysely';
import type { Day, DayRange } from '../../game/calendar.js';
import type { Result } from '../../history/results.js';
import type { Transaction, Value } from '../database.js';
import { isSqlite, PAGE_OF_ROWS, query, queryOne, SOME_ROWS, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import { table } from '../table.js';
import type { MemberKey } from './members.js';

interface ServerDayKey {
  serverId: string;
  day: Day;
}

function toResult(row: Schema['results']): Result {
  const { memberId, day, game, score, gameId, language, openUntil, beaten, percentile } = row;
  const flags = { won: row.won === 1, hard: row.hard === 1, voided: row.voided === 1, changed: row.changed === 1 };
  return { memberId, day, game, score, gameId, language, openUntil, beaten, percentile, ...flags };
}

export const listMemberResults = table('results', toResult).listBy('serverId', 'memberId');

/** The member's results that come after the one of `day` and `game`. */
export const listPageOfMemberResults = query(
  (db, { day, game, ...member }: Slots<MemberKey & { day: Day; game: string }>) =>
    db
      .selectFrom('results')
      .selectAll()
      .where((is) => is.and(member))
      .where(sql<boolean>`(day, game) > (${day}, ${game})`)
      .orderBy('day')
      .orderBy('game')
      .limit(PAGE_OF_ROWS),
  toResult,
);

export const listMemberResultsIn = query(
  (db, { firstDay, lastDay, ...member }: Slots<MemberKey & DayRange>) =>
    db
      .selectFrom('results')
      .selectAll()
      .where((is) => is.and(member))
      .where((is) => is.between('day', firstDay, lastDay)),
  toResult,
);

export function listMemberDayResults(tx: Transaction, { day, ...member }: MemberKey & { day: Day }): Promise<Result[]> {
  return listMemberResultsIn(tx, { firstDay: day, lastDay: day, ...member });
}

/** Narrows a query to one day by the index. Given only the day, SQLite prefers to walk all of a server's results. */
export function playersOfDay(
  db: Kysely<Schema>,
  day: Slots<ServerDayKey>,
): SelectQueryBuilder<Schema, 'results', { memberId: string }> {
  return db
    .selectFrom('results')
    .select('memberId')
    .where((is) => is.and(day));
}

export const listDayResults = query(
  (db, day: Slots<ServerDayKey>) =>
    db
      .selectFrom('results')
      .selectAll()
      .where((is) => is.and(day))
      .$if(isSqlite(db), (select) => select.where('memberId', 'in', playersOfDay(db, day)))
      .orderBy('gameId'),
  toResult,
);

export const findResult = table('results').findBy('serverId', 'memberId', 'day', 'game');

/** A page of a server's results in the order of a column, which goes on to the last row with its final value. */
function pageBy<Column extends 'day' | 'memberId'>(
  column: Column,
): (tx: Transaction, page: { serverId: string; after: Result[Column] }) => Promise<Result[]> {
  return query((db, { serverId, after }: Slots<{ serverId: string; after: Value }>) => {
    const key = sql.ref(column);
    const later = db
      .selectFrom('results')
      .selectAll()
      .where('serverId', '=', serverId)
      .where(key, '>', after)
      .orderBy(key);
    const page = later.clearSelect().select(key.as('key')).limit(PAGE_OF_ROWS);
    return later.where(key, '<=', sql`(select max(key) from ${page} as page)`);
  }, toResult);
}

export const listPageOfDays = pageBy('day');
export const listPageOfMembers = pageBy('memberId');

export const countResults = queryOne((db) => db.selectFrom('results').select(db.fn.countAll<number>().as('count')));

type ServerDays = DayRange & { serverId: string };

export const listExpiredResults = query(
  (db, { serverId, firstDay, lastDay, now }: Slots<ServerDays & { now: number }>) =>
    db
      .selectFrom('results')
      .select(['memberId', 'day'])
      .where('serverId', '=', serverId)
      .where((is) => is.between('day', firstDay, lastDay))
      .where('openUntil', '<=', now)
      .limit(SOME_ROWS),
);

export const listStaleDays = query((db, { serverId, firstDay, lastDay }: Slots<ServerDays>) =>
  db
    .selectFrom('staleDays')
    .select('day')
    .where('serverId', '=', serverId)
    .where((is) => is.between('day', firstDay, lastDay))
    .orderBy('day', 'desc')
    .limit(SOME_ROWS),
);

export const listStaleMembers = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('staleMembers').select('memberId').where('serverId', '=', serverId).limit(SOME_ROWS),
);

export const findStaleMember = table('staleMembers').findBy('serverId', 'memberId');

export const listStaleServers = query((db, { lastDay, now }: Slots<{ lastDay: Day; now: number }>) =>
  db
    .selectFrom('staleMembers')
    .select('serverId')
    .union(db.selectFrom('staleDays').select('serverId').where('day', '<=', lastDay))
    .union(db.selectFrom('results').select('serverId').where('day', '<=', lastDay).where('openUntil', '<=', now)),
);

export const countOutsideResults = queryOne((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('results')
    .select(sql<number>`cast(count(*) as integer)`.as('results'))
    .where('serverId', '=', serverId)
    .where('gameId', 'is', null)
    .where('voided', '=', 0),
);

export const sumUpResults = queryOne((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('results')
    .select([
      db.fn.countAll<number>().as('results'),
      db.fn.count<number>('memberId').distinct().as('players'),
      db.fn.min<Day | null>('day').as('firstDay'),
    ])
    .where((is) => is.and({ serverId, openUntil: null }))
    .where('voided', '=', 0),
);
