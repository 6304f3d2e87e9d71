import type { Selectable } from 'kysely';
import type { Day } from '../../game/calendar.js';
import type { Style } from '../../game/view.js';
import type { Transaction } from '../database.js';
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

export const deleteMemberRow = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('members').where((is) => is.and(member)),
);

export const markReminded = change((db, { remindedDay, ...member }: Slots<MemberKey & { remindedDay: Day }>) =>
  db
    .updateTable('members')
    .set({ remindedDay })
    .where((is) => is.and(member)),
);

/** A member's own calendar. With no zone, they follow each server's. */
export interface OwnDays {
  timeZone: string | null;
  excused: Day[];
}

/** What a member has chosen for every server. */
export interface Preferences extends OwnDays {
  style: Style | null;
  /** Of their solo and practice words. */
  language: string | null;
}

export function toOwnDays(row?: { timeZone: string | null; excusedDays: string | null }): OwnDays {
  return { timeZone: row?.timeZone ?? null, excused: row?.excusedDays ? (JSON.parse(row.excusedDays) as Day[]) : [] };
}

export function toPreferences(
  row?: Parameters<typeof toOwnDays>[0] & Pick<Preferences, 'style' | 'language'>,
): Preferences {
  return { style: row?.style ?? null, language: row?.language ?? null, ...toOwnDays(row) };
}

const selectPreferences = queryOne((db, { memberId }: Slots<{ memberId: string }>) =>
  db.selectFrom('preferences').selectAll().where('memberId', '=', memberId),
);

export async function findPreferences(tx: Transaction, member: { memberId: string }): Promise<Preferences> {
  return toPreferences(await selectPreferences(tx, member));
}

const upsertPreferences = change((db, { memberId, ...chosen }: Slots<Selectable<Schema['preferences']>>) =>
  db
    .insertInto('preferences')
    .values({ memberId, ...chosen })
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(chosen)),
);

export function savePreferences(tx: Transaction, memberId: string, { excused, ...chosen }: Preferences): void {
  upsertPreferences(tx, { memberId, ...chosen, excusedDays: JSON.stringify(excused) });
}

/** A server's members who keep their own zone, and have no finished solo result of a day in a language. */
export const listStillToPlay = query(
  (db, { serverId, day, language }: Slots<{ serverId: string; day: Day; language: string }>) =>
    db
      .selectFrom('members')
      .innerJoin('preferences', 'preferences.memberId', 'members.memberId')
      .select(['members.memberId', 'timeZone'])
      .where('serverId', '=', serverId)
      .where('timeZone', 'is not', null)
      .where((is) =>
        is.not(
          is.exists(
            is
              .selectFrom('results')
              .select('day')
              .where('results.serverId', '=', serverId)
              .whereRef('results.memberId', '=', 'members.memberId')
              .where((result) => result.and({ day, game: 'solo' }))
              .where('results.language', '=', language)
              .where('openUntil', 'is', null),
          ),
        ),
      ),
);

export const listRemindable = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('members')
    .leftJoin('preferences', 'preferences.memberId', 'members.memberId')
    .select(['members.memberId', 'remindedDay', 'timeZone', 'excusedDays'])
    .where((is) => is.and({ serverId, reminder: 1 }))
    .orderBy('members.memberId'),
);
