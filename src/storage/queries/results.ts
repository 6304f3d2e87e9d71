import { sql } from 'kysely';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Result } from '../../history/results.js';
import type { Transaction } from '../database.js';
import { isSqlite, PAGE_OF_ROWS, query, queryOne, SOME_ROWS, type Slots } from '../query.js';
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
  'language',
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

/** The member's results that come after the one of `day` and `game`. */
export const listPageOfMemberResults = loadResults(
  query((db, { day, game, ...member }: Slots<MemberKey & { day: Day; game: string }>) =>
    db
      .selectFrom('results')
      .select(COLUMNS)
      .where((is) => is.and(member))
      .where(sql<boolean>`(day, game) > (${day}, ${game})`)
      .orderBy('day')
      .orderBy('game')
      .limit(PAGE_OF_ROWS),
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

/** Narrows a query to one day by the index. Given only the day, SQLite prefers to walk all of a server's results. */
export function playersOfDay(
  db: Kysely<Schema>,
  day: Slots<{ serverId: string; day: Day }>,
): SelectQueryBuilder<Schema, 'results', { memberId: string }> {
  return db
    .selectFrom('results')
    .select('memberId')
    .where((is) => is.and(day));
}

export const listDayResults = loadResults(
  query((db, day: Slots<{ serverId: string; day: Day }>) =>
    db
      .selectFrom('results')
      .select(COLUMNS)
      .where((is) => is.and(day))
      .$if(isSqlite(db), (select) => select.where('memberId', 'in', playersOfDay(db, day)))
      .orderBy('gameId'),
  ),
);

export const findResult = queryOne((db, key: Slots<MemberKey & { day: Day; game: string }>) =>
  db
    .selectFrom('results')
    .select('gameId')
    .where((is) => is.and(key)),
);

/** A page of the server's results after a day, and the rest of the day on which that page ends. */
export const listPageOfDays = loadResults(
  query((db, { serverId, after }: Slots<{ serverId: string; after: Day }>) => {
    const later = db.selectFrom('results').where('serverId', '=', serverId).where('day', '>', after);
    const page = later.select('day').orderBy('day').limit(PAGE_OF_ROWS).as('page');
    const lastDay = db.selectFrom(page).select(({ fn }) => fn.max('page.day').as('day'));
    return later.select(COLUMNS).where('day', '<=', lastDay).orderBy('day');
  }),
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
