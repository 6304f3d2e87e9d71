import { change, query, queryOne, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';

export interface MemberKey {
  serverId: string;
  memberId: string;
}

export const findMember = queryOne((db, key: Slots<MemberKey>) =>
  db
    .selectFrom('members')
    .select(['reminder', 'name'])
    .where((is) => is.and(key)),
);

export const saveReminder = change((db, member: Slots<MemberKey & { reminder: Flag }>) =>
  db
    .insertInto('members')
    .values(member)
    .onConflict((conflict) => conflict.columns(['serverId', 'memberId']).doUpdateSet({ reminder: member.reminder })),
);

/** Notes that the server holds something of the member's, so that an export or a deletion looks there. */
export const ensureMember = change((db, member: Slots<MemberKey>) =>
  db
    .insertInto('members')
    .values(member)
    .onConflict((conflict) => conflict.doNothing()),
);

export const deleteIfNoResults = change((db, member: Slots<MemberKey>) =>
  db
    .deleteFrom('members')
    .where((is) => is.and(member))
    .where((is) =>
      is.not(
        is.exists(
          db
            .selectFrom('results')
            .select('day')
            .where((result) => result.and(member)),
        ),
      ),
    ),
);

/** Stores a display name, unless a later one is known. */
export const saveDisplayName = change((db, member: Slots<MemberKey & { name: string; namedAt: number }>) =>
  db
    .insertInto('members')
    .values(member)
    .onConflict((conflict) =>
      conflict
        .columns(['serverId', 'memberId'])
        .doUpdateSet({ name: member.name, namedAt: member.namedAt })
        .where((is) => is('members.namedAt', 'is', null).or('members.namedAt', '<', member.namedAt)),
    ),
);

export const listDisplayNames = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('members').select(['memberId', 'name']).where('serverId', '=', serverId).where('name', 'is not', null),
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
