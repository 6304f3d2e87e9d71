// Every write to results and to their caches. The import check lets only service/history/ledger.ts use them.
import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Result } from '../../history/results.js';
import type { Standing } from '../../history/standings.js';
import type { Streak } from '../../history/streak.js';
import type { Transaction } from '../database.js';
import { change, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import type { MemberKey } from './members.js';

interface Server {
  serverId: string;
}

function toRow(serverId: string, result: Result): Schema['results'] {
  return { serverId, ...result, won: Number(result.won), hard: Number(result.hard) };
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

const closeResultRow = queryOne((db, { won, score, hard, openUntil, ...key }: Slots<Schema['results']>) =>
  db
    .updateTable('results')
    .set({ won, score, hard, openUntil })
    .where((is) => is.and(key))
    .where('openUntil', 'is not', null)
    .returning('day'),
);

/** Gives an open result its outcome. False if what stands is not an open result of the same `gameId`. */
export async function closeResult(tx: Transaction, serverId: string, result: Result): Promise<boolean> {
  return (await closeResultRow(tx, toRow(serverId, result))) !== undefined;
}

export const deleteResultsOf = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('results').where((is) => is.and(member)),
);

export const saveMemberStreak = change((db, { serverId, memberId, ...streak }: Slots<MemberKey & Streak>) =>
  db
    .insertInto('members')
    .values({ serverId, memberId, ...streak })
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId']).doUpdateSet(streak)),
);

export const saveServerStreak = change((db, { serverId, ...streak }: Slots<Server & Streak>) =>
  db.updateTable('servers').set(streak).where('id', '=', serverId),
);

export const insertServerWin = change((db, win: Slots<Server & { day: Day }>) =>
  db
    .insertInto('serverWins')
    .values(win)
    .onConflict((conflict) => conflict.doNothing()),
);

/** Marks the days that a member won as the server's for good. */
export const keepWinsOf = change((db, member: Slots<MemberKey>) =>
  db
    .updateTable('serverWins')
    .set({ kept: 1 })
    .where('serverId', '=', member.serverId)
    .where(
      'day',
      'in',
      db
        .selectFrom('results')
        .select('day')
        .where((is) => is.and(member))
        .where('won', '=', 1),
    ),
);

export const deleteUnkeptWins = change((db, { serverId }: Slots<Server>) =>
  db.deleteFrom('serverWins').where('serverId', '=', serverId).where('kept', '=', 0),
);

export const addToStanding = change((db, gain: Slots<MemberKey & Standing>) =>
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

export const deleteStandingsOf = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('standings').where((is) => is.and(member)),
);

export const deleteStandings = change((db, { serverId, before }: Slots<Server & { before: Day }>) =>
  db.deleteFrom('standings').where('serverId', '=', serverId).where('lastDay', '<', before),
);

export const deleteAllStandings = change((db, { serverId }: Slots<Server>) =>
  db.deleteFrom('standings').where('serverId', '=', serverId),
);
