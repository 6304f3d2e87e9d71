import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Period } from '../../history/standings.js';
import { query, queryOne, type Slots } from '../query.js';
import type { MemberKey } from './members.js';

export interface Table {
  serverId: string;
  lastDay: Day;
  period: Period;
}

const SCORES = ['memberId', 'points', 'soloWins', 'channelWins'] as const;

export const listStandings = query(
  (db, { limit, offset, ...table }: Slots<Table & { limit: number; offset: number }>) =>
    db
      .selectFrom('standings')
      .select(SCORES)
      .where((is) => is.and(table))
      .orderBy('points', 'desc')
      .orderBy('soloWins', 'desc')
      .orderBy('channelWins', 'desc')
      .orderBy('memberId')
      .limit(limit)
      .offset(offset),
);

export const findStanding = queryOne((db, key: Slots<Table & { memberId: string }>) =>
  db
    .selectFrom('standings')
    .select(SCORES)
    .where((is) => is.and(key)),
);

/** How many members are ahead of a score. Pass -1 points to count them all. */
export const countAhead = queryOne(
  (db, { points, soloWins, ...table }: Slots<Table & { points: number; soloWins: number }>) =>
    db
      .selectFrom('standings')
      .select(db.fn.countAll<number>().as('count'))
      .where((is) => is.and(table))
      .where(sql<boolean>`(points, solo_wins) > (${points}, ${soloWins})`),
);

export const listStandingsOf = query((db, key: Slots<MemberKey>) =>
  db
    .selectFrom('standings')
    .select(['period', 'lastDay', 'points', 'soloWins', 'channelWins'])
    .where((is) => is.and(key))
    .orderBy('lastDay'),
);
