import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import { query, queryOne, type Slots } from '../query.js';
import type { MemberKey } from './members.js';

interface Board {
  serverId: string;
  board: string;
}

/** For each number of freezes held, the earliest last won day of a streak that is still alive. */
type Horizons = Record<'with0' | 'with1' | 'with2' | 'with3', Day>;

const STREAK = ['run', 'best', 'lastWonDay', 'freezes'] as const;
const OWN_DAYS = ['timeZone', 'excusedDays'] as const;
const HAS_OWN_DAYS = sql<boolean>`(time_zone is not null or coalesce(excused_days, '[]') <> '[]')`;

export const listStreaksOf = query((db, { serverId, memberId }: Slots<MemberKey>) =>
  db
    .selectFrom('streaks')
    .leftJoin('preferences', 'preferences.memberId', 'streaks.memberId')
    .select(['board', ...STREAK, ...OWN_DAYS])
    .where('serverId', '=', serverId)
    .where('streaks.memberId', '=', memberId),
);

/** The longest streaks among the members who follow the server's days. */
export const listTopStreaks = query(
  (db, { serverId, board, limit, ...since }: Slots<Board & Horizons & { limit: number }>) =>
    db
      .selectFrom('streaks')
      .leftJoin('preferences', 'preferences.memberId', 'streaks.memberId')
      .select(['streaks.memberId', ...STREAK, ...OWN_DAYS])
      .where((is) => is.and({ serverId, board }))
      .where(sql<boolean>`not ${HAS_OWN_DAYS}`)
      .orderBy(
        sql`case when last_won_day >= ${since.with0} or (freezes > 0 and last_won_day >= ${since.with1})
        or (freezes > 1 and last_won_day >= ${since.with2}) or (freezes > 2 and last_won_day >= ${since.with3})
        then run else 0 end`,
        'desc',
      )
      .orderBy('best', 'desc')
      .orderBy('streaks.memberId')
      .limit(limit),
);

/** The streaks of the rest, whose days only code can work out. */
export const listStreaksInOwnDays = query((db, board: Slots<Board>) =>
  db
    .selectFrom('streaks')
    .innerJoin('preferences', 'preferences.memberId', 'streaks.memberId')
    .select(['streaks.memberId', ...STREAK, ...OWN_DAYS])
    .where((is) => is.and(board))
    .where(HAS_OWN_DAYS),
);

export const countStreaks = queryOne((db, board: Slots<Board>) =>
  db
    .selectFrom('streaks')
    .select(db.fn.countAll<number>().as('count'))
    .where((is) => is.and(board)),
);

/** The members who asked for reminders, with their streaks if they have any. */
export const listRemindable = query((db, { serverId, board }: Slots<Board>) =>
  db
    .selectFrom('members')
    .leftJoin('streaks', (join) =>
      join
        .onRef('streaks.serverId', '=', 'members.serverId')
        .onRef('streaks.memberId', '=', 'members.memberId')
        .on('board', '=', board),
    )
    .leftJoin('preferences', 'preferences.memberId', 'members.memberId')
    .select(['members.memberId', 'remindedDay', ...STREAK, ...OWN_DAYS])
    .where('members.serverId', '=', serverId)
    .where('reminder', '=', 1)
    .orderBy('members.memberId'),
);

export const listWonDays = query((db, board: Slots<Board>) =>
  db
    .selectFrom('wonDays')
    .select('day')
    .where((is) => is.and(board)),
);
