import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';

export interface MemberKey {
  serverId: string;
  memberId: string;
}

export const findMember = queryOne((db, key: Slots<MemberKey>) =>
  db
    .selectFrom('members')
    .select(['run', 'best', 'lastWonDay', 'reminder'])
    .where((is) => is.and(key)),
);

export const saveReminder = change((db, member: Slots<MemberKey & { reminder: Flag }>) =>
  db
    .insertInto('members')
    .values(member)
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId']).doUpdateSet({ reminder: member.reminder })),
);

/** The longest streaks. One is current if it was last added to on `aliveSince` or later. */
export const listTopStreaks = query((db, top: Slots<{ serverId: string; aliveSince: Day; limit: number }>) =>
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

export const countStreaks = queryOne((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('members')
    .select(db.fn.countAll<number>().as('count'))
    .where('serverId', '=', serverId)
    .where('best', '>', 0),
);

/** The members who asked for a reminder, and whose streak is current but lacks `today`. */
export const listMembersToRemind = query((db, risk: Slots<{ serverId: string; aliveSince: Day; today: Day }>) =>
  db
    .selectFrom('members')
    .select('memberId')
    .where('serverId', '=', risk.serverId)
    .where('reminder', '=', 1)
    .where('lastWonDay', '>=', risk.aliveSince)
    .where('lastWonDay', '<', risk.today)
    .orderBy('memberId'),
);

export const findPreferences = queryOne((db, { memberId }: Slots<{ memberId: string }>) =>
  db.selectFrom('preferences').select('style').where('memberId', '=', memberId),
);

export const savePreferences = change((db, preferences: Slots<Schema['preferences']>) =>
  db
    .insertInto('preferences')
    .values(preferences)
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet({ style: preferences.style })),
);
