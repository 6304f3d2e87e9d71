import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Period } from '../../history/scoring.js';
import { query, queryOne } from '../query.js';
import type { Schema } from '../schema.js';

export interface Table {
  serverId: string;
  lastDay: Day;
  period: Period;
}

const SCORES = ['memberId', 'points', 'soloWins', 'channelWins'] as const;

export const addToStanding = query((db, gain: Schema['standings']) =>
  db
    .insertInto('standings')
    .values(gain)
    .onConflict((conflict) =>
      conflict.columns(['serverId', 'lastDay', 'period', 'memberId']).doUpdateSet({
        points: sql`standings.points + excluded.points`,
        soloWins: sql`standings.solo_wins + excluded.solo_wins`,
        channelWins: sql`standings.channel_wins + excluded.channel_wins`,
      }),
    ),
);

export const listStandings = query((db, { limit, offset, ...table }: Table & { limit: number; offset: number }) =>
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

export const findStanding = queryOne((db, key: Table & { memberId: string }) =>
  db
    .selectFrom('standings')
    .select(SCORES)
    .where((is) => is.and(key)),
);

/** How many members are ahead of a score. Pass -1 points to count them all. */
export const countAhead = queryOne((db, { points, soloWins, ...table }: Table & { points: number; soloWins: number }) =>
  db
    .selectFrom('standings')
    .select(db.fn.countAll<number>().as('count'))
    .where((is) => is.and(table))
    .where(sql<boolean>`(points, solo_wins) > (${points}, ${soloWins})`),
);

export const deleteStandings = query((db, { serverId, before }: { serverId: string; before: Day }) =>
  db.deleteFrom('standings').where('serverId', '=', serverId).where('lastDay', '<', before),
);
