import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import { query, queryOne, type Slots } from '../query.js';
import type { MemberKey } from './members.js';

interface Board {
  serverId: string;
  board: string;
}

export const listStreaksOf = query((db, member: Slots<MemberKey>) =>
  db
    .selectFrom('streaks')
    .select(['board', 'run', 'best', 'lastWonDay'])
    .where((is) => is.and(member)),
);

/** The longest streaks. One is current if it was last added to on `aliveSince` or later. */
export const listTopStreaks = query(
  (db, { aliveSince, limit, ...board }: Slots<Board & { aliveSince: Day; limit: number }>) =>
    db
      .selectFrom('streaks')
      .select([
        'memberId',
        'best',
        sql<number>`case when last_won_day >= ${aliveSince} then run else 0 end`.as('current'),
      ])
      .where((is) => is.and(board))
      .orderBy('current', 'desc')
      .orderBy('best', 'desc')
      .orderBy('memberId')
      .limit(limit),
);

export const countStreaks = queryOne((db, board: Slots<Board>) =>
  db
    .selectFrom('streaks')
    .select(db.fn.countAll<number>().as('count'))
    .where((is) => is.and(board)),
);

/** The members who asked for a reminder, and whose streak is current but lacks `today`. */
export const listMembersToRemind = query((db, risk: Slots<Board & { aliveSince: Day; today: Day }>) =>
  db
    .selectFrom('members')
    .innerJoin('streaks', (join) =>
      join.onRef('streaks.serverId', '=', 'members.serverId').onRef('streaks.memberId', '=', 'members.memberId'),
    )
    .select('members.memberId')
    .where('members.serverId', '=', risk.serverId)
    .where('reminder', '=', 1)
    .where('board', '=', risk.board)
    .where('lastWonDay', '>=', risk.aliveSince)
    .where('lastWonDay', '<', risk.today)
    .orderBy('members.memberId'),
);

export const listWonDays = query((db, board: Slots<Board>) =>
  db
    .selectFrom('wonDays')
    .select('day')
    .where((is) => is.and(board)),
);
