import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Streak } from '../../history/streak.js';
import { query, queryOne } from '../query.js';
import type { Flag, Schema } from '../schema.js';

export interface MemberKey {
  serverId: string;
  memberId: string;
}

type MemberDay = MemberKey & { day: Day };

export const findMember = queryOne((db, key: MemberKey) =>
  db
    .selectFrom('members')
    .select(['run', 'best', 'lastWonDay', 'reminder'])
    .where((is) => is.and(key)),
);

export const saveMemberStreak = query((db, { serverId, memberId, ...streak }: MemberKey & Streak) =>
  db
    .insertInto('members')
    .values({ serverId, memberId, ...streak })
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId']).doUpdateSet(streak)),
);

export const saveReminder = query((db, member: MemberKey & { reminder: Flag }) =>
  db
    .insertInto('members')
    .values(member)
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId']).doUpdateSet({ reminder: member.reminder })),
);

/** The longest streaks. One is current if it was last added to on `aliveSince` or later. */
export const listTopStreaks = query((db, top: { serverId: string; aliveSince: Day; limit: number }) =>
  db
    .selectFrom('members')
    .select([
      'memberId',
      'best',
      sql<number>`case when last_won_day >= ${top.aliveSince} then run else 0 end`.as('current'),
    ])
    .where('serverId', '=', top.serverId)
    .where('best', '>', 0)
    .orderBy('current', 'desc')
    .orderBy('best', 'desc')
    .orderBy('memberId')
    .limit(top.limit),
);

export const countStreaks = queryOne((db, { serverId }: { serverId: string }) =>
  db
    .selectFrom('members')
    .select(db.fn.countAll<number>().as('count'))
    .where('serverId', '=', serverId)
    .where('best', '>', 0),
);

/** The members who asked for a reminder, and whose streak is current but lacks `today`. */
export const listMembersToRemind = query((db, risk: { serverId: string; aliveSince: Day; today: Day }) =>
  db
    .selectFrom('members')
    .select('memberId')
    .where('serverId', '=', risk.serverId)
    .where('reminder', '=', 1)
    .where('lastWonDay', '>=', risk.aliveSince)
    .where('lastWonDay', '<', risk.today)
    .orderBy('memberId'),
);

export const findMemberDay = queryOne((db, key: MemberDay) =>
  db
    .selectFrom('memberDays')
    .select('firstGameId')
    .where((is) => is.and(key)),
);

/** Makes the game the member's first channel daily of the day unless they have one, and returns whichever stands. */
export const claimFirstGame = queryOne((db, day: MemberDay & { firstGameId: string }) =>
  db
    .insertInto('memberDays')
    .values(day)
    .onConflict((conflict) =>
      conflict
        .columns(['serverId', 'memberId', 'day'])
        .doUpdateSet({ firstGameId: sql`coalesce(member_days.first_game_id, excluded.first_game_id)` }),
    )
    .returning('firstGameId'),
);

export const markDayWon = query((db, day: MemberDay) =>
  db
    .insertInto('memberDays')
    .values({ ...day, won: 1 })
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId', 'day']).doUpdateSet({ won: 1 })),
);

export const listWonDays = query((db, key: MemberKey) =>
  db
    .selectFrom('memberDays')
    .select('day')
    .where((is) => is.and(key))
    .where('won', '=', 1),
);

export const findPreferences = queryOne((db, { memberId }: { memberId: string }) =>
  db.selectFrom('preferences').select('style').where('memberId', '=', memberId),
);

export const savePreferences = query((db, preferences: Schema['preferences']) =>
  db
    .insertInto('preferences')
    .values(preferences)
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet({ style: preferences.style })),
);
