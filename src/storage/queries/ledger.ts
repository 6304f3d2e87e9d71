// Every write to results and to their caches. The import check lets only service/ledger/ use them.
import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Result } from '../../history/results.js';
import { SPANS, type Span, type Standing } from '../../history/standings.js';
import type { Streak } from '../../history/streak.js';
import type { Transaction } from '../database.js';
import { change, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import type { MemberKey } from './members.js';

interface Server {
  serverId: string;
}

function toRow(serverId: string, result: Result): Schema['results'] {
  return { serverId, ...result, won: Number(result.won), hard: Number(result.hard), struck: Number(result.struck) };
}

const insertResultRow = change((db, row: Slots<Schema['results']>) =>
  db
    .insertInto('results')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

/** Stores the result unless the member already has one for that game and date. */
export function insertResult(tx: Transaction, serverId: string, result: Result): void {
  insertResultRow(tx, toRow(serverId, result));
}

const upsertResultRow = change((db, { serverId, memberId, day, game, ...outcome }: Slots<Schema['results']>) =>
  db
    .insertInto('results')
    .values({ serverId, memberId, day, game, ...outcome })
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId', 'day', 'game']).doUpdateSet(outcome)),
);

export function saveResult(tx: Transaction, serverId: string, result: Result): void {
  upsertResultRow(tx, toRow(serverId, result));
}

export const deleteResult = change((db, key: Slots<MemberKey & { day: Day; game: string }>) =>
  db.deleteFrom('results').where((is) => is.and(key)),
);

export const saveStreak = change((db, { serverId, memberId, board, ...streak }: Slots<Schema['streaks']>) =>
  db
    .insertInto('streaks')
    .values({ serverId, memberId, board, ...streak })
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId', 'board']).doUpdateSet(streak)),
);

export const deleteStreaksOf = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('streaks').where((is) => is.and(member)),
);

export const saveServerStreak = change((db, { serverId, ...streak }: Slots<Server & Streak>) =>
  db.updateTable('servers').set(streak).where('id', '=', serverId),
);

type WonDay = Server & { board: string; day: Day };

export const insertWonDay = change((db, win: Slots<WonDay>) =>
  db
    .insertInto('wonDays')
    .values(win)
    .onConflict((conflict) => conflict.doNothing()),
);

/** Makes a day the server's for good, whatever becomes of the results that won it. */
export const keepWonDay = change((db, win: Slots<WonDay>) =>
  db
    .insertInto('wonDays')
    .values({ ...win, kept: 1 })
    .onConflict((conflict) => conflict.columns(['serverId', 'board', 'day']).doUpdateSet({ kept: 1 })),
);

export const deleteWonDay = change((db, win: Slots<WonDay>) =>
  db
    .deleteFrom('wonDays')
    .where((is) => is.and(win))
    .where('kept', '=', 0),
);

export const deleteWonDays = change((db, { serverId }: Slots<Server>) =>
  db.deleteFrom('wonDays').where('serverId', '=', serverId).where('kept', '=', 0),
);

export const addToStanding = change((db, gain: Slots<Schema['standings']>) =>
  db
    .insertInto('standings')
    .values(gain)
    .onConflict((conflict) =>
      conflict.columns(['serverId', 'board', 'lastDay', 'period', 'memberId']).doUpdateSet({
        days: sql`standings.days + excluded.days`,
        points: sql`standings.points + excluded.points`,
        wins: sql`standings.wins + excluded.wins`,
        channelWins: sql`standings.channel_wins + excluded.channel_wins`,
        edge: sql`standings.edge + excluded.edge`,
        contests: sql`standings.contests + excluded.contests`,
      }),
    ),
);

export const deleteEmptyStanding = change(
  (db, key: Slots<MemberKey & Pick<Standing, 'board' | 'lastDay' | 'period'>>) =>
    db
      .deleteFrom('standings')
      .where((is) => is.and(key))
      .where('days', '=', 0),
);

export const deleteStandingsOf = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('standings').where((is) => is.and(member)),
);

export const deleteOldStandings = change((db, { serverId, ...oldest }: Slots<Server & Record<Span, Day>>) =>
  db
    .deleteFrom('standings')
    .where('serverId', '=', serverId)
    .where((is) => is.or(SPANS.map((span) => is('period', '=', span).and('lastDay', '<', oldest[span])))),
);

export const deleteAllStandings = change((db, { serverId }: Slots<Server>) =>
  db.deleteFrom('standings').where('serverId', '=', serverId),
);

export const markDayStale = change((db, day: Slots<Schema['staleDays']>) =>
  db
    .insertInto('staleDays')
    .values(day)
    .onConflict((conflict) => conflict.doNothing()),
);

export const markDayFresh = change((db, day: Slots<Schema['staleDays']>) =>
  db.deleteFrom('staleDays').where((is) => is.and(day)),
);

export const markMemberStale = change((db, member: Slots<MemberKey>) =>
  db
    .insertInto('staleMembers')
    .values(member)
    .onConflict((conflict) => conflict.doNothing()),
);

export const markAllMembersStale = change((db, { serverId }: Slots<Server>) =>
  db
    .insertInto('staleMembers')
    .columns(['serverId', 'memberId'])
    .expression(db.selectFrom('streaks').select(['serverId', 'memberId']).distinct().where('serverId', '=', serverId))
    .onConflict((conflict) => conflict.doNothing()),
);

export const markMemberFresh = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('staleMembers').where((is) => is.and(member)),
);
