import { sql, type RawBuilder } from 'kysely';
import { SKILL_HANDICAP, type Measure, type Standing } from '../../history/standings.js';
import type { Transaction } from '../database.js';
import { query, queryOne, type Slots } from '../query.js';
import type { MemberKey } from './members.js';

export type Table = Pick<Standing, 'category' | 'lastDay' | 'period'> & { serverId: string };

export interface Entry extends Pick<Standing, 'channelWins' | 'contests'> {
  memberId: string;
  /** Points, or skill in tenths. */
  score: number;
  /** Breaks a tie. Members who are level on both share a rank. */
  second: number;
}

export type Score = Table & Pick<Entry, 'score' | 'second'>;

interface Ranking {
  list(tx: Transaction, page: Table & { limit: number; offset: number }): Promise<Entry[]>;
  find(tx: Transaction, key: Table & { memberId: string }): Promise<Entry | undefined>;
  /** How many members are ranked, and how many of them ahead of a score. */
  count(tx: Transaction, score: Score): Promise<{ total: number; ahead: number } | undefined>;
}

function rankBy(score: RawBuilder<number>, second: RawBuilder<number>, ranked: 'days' | 'contests'): Ranking {
  const columns = ['memberId', 'channelWins', 'contests', score.as('score'), second.as('second')] as const;
  return {
    list: query((db, { limit, offset, ...table }: Slots<Table & { limit: number; offset: number }>) =>
      db
        .selectFrom('standings')
        .select(columns)
        .where((is) => is.and(table))
        .where(ranked, '>', 0)
        .orderBy('score', 'desc')
        .orderBy('second', 'desc')
        .orderBy('channelWins', 'desc')
        .orderBy('memberId')
        .limit(limit)
        .offset(offset),
    ),
    find: queryOne((db, key: Slots<Table & { memberId: string }>) =>
      db
        .selectFrom('standings')
        .select(columns)
        .where((is) => is.and(key))
        .where(ranked, '>', 0),
    ),
    count: queryOne((db, { score: own, second: ownSecond, ...table }: Slots<Score>) =>
      db
        .selectFrom('standings')
        .select([
          db.fn.countAll<number>().as('total'),
          sql<number>`count(*) filter (where (${score}, ${second}) > (${own}, ${ownSecond}))`.as('ahead'),
        ])
        .where((is) => is.and(table))
        .where(ranked, '>', 0),
    ),
  };
}

// Ranking reads a whole table of standings. An index in order of rank would have to be rewritten at every win.
export const RANKINGS: Record<Measure, Ranking> = {
  points: rankBy(sql`points`, sql`wins`, 'days'),
  skill: rankBy(sql`10 * percentile / (contests + ${sql.lit(SKILL_HANDICAP)})`, sql`contests`, 'contests'),
};

export const listStandingsOf = query((db, key: Slots<MemberKey & { category: string }>) =>
  db
    .selectFrom('standings')
    .select(['period', 'lastDay', 'points', 'wins', 'channelWins'])
    .where((is) => is.and(key))
    .orderBy('lastDay'),
);
