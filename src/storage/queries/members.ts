import type { Day, ZoneHistory } from '../../game/calendar.js';
import type { Style } from '../../game/view.js';
import type { Transaction } from '../database.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { Flag } from '../schema.js';
import { table } from '../table.js';

export interface MemberKey {
  serverId: string;
  memberId: string;
}

export const findMember = table('members').findBy('serverId', 'memberId');
export const saveReminder = table('members').upsert<'reminder'>();

/** Notes that the server holds something of the member's, so that an export or a deletion looks there. */
export const ensureMember = table('members').insertIfAbsent<never>();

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

/** Notes a day on which a member played in the official app, unless that or a later one is known. */
export const savePlayingDay = queryOne((db, member: Slots<MemberKey & { playingDay: Day }>) =>
  db
    .insertInto('members')
    .values(member)
    .onConflict((conflict) =>
      conflict
        .columns(['serverId', 'memberId'])
        .doUpdateSet({ playingDay: member.playingDay })
        .where('members.playingDay', '<', member.playingDay),
    )
    .returning('memberId'),
);

export const listPlayingInApp = table('members').listBy('serverId', 'playingDay');

export const deleteMemberRow = table('members').takeBy('serverId', 'memberId');
export const markReminded = table('members').update<'remindedDay'>();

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
  /** Whether those games start with hard rules. */
  hard: boolean;
}

export function toOwnDays(row?: { timeZone: string | null; excusedDays: string | null }): OwnDays {
  return { timeZone: row?.timeZone ?? null, excused: row?.excusedDays ? (JSON.parse(row.excusedDays) as Day[]) : [] };
}

export function toPreferences(
  row?: Parameters<typeof toOwnDays>[0] & Pick<Preferences, 'style' | 'language'> & { hard: Flag | null },
): Preferences {
  return { style: row?.style ?? null, language: row?.language ?? null, hard: row?.hard === 1, ...toOwnDays(row) };
}

export const findStoredPreferences = table('preferences').findBy('memberId');

export async function findPreferences(tx: Transaction, member: { memberId: string }): Promise<Preferences> {
  return toPreferences(await findStoredPreferences(tx, member));
}

const upsertPreferences = table('preferences').upsert();

export function savePreferences(
  tx: Transaction,
  memberId: string,
  { excused, hard, ...chosen }: Preferences & ZoneHistory,
): void {
  upsertPreferences(tx, { memberId, ...chosen, hard: Number(hard), excusedDays: JSON.stringify(excused) });
}

/** The zones that a server's members keep as their own. */
export const listOwnZones = query(
  (db, { serverId }: Slots<{ serverId: string }>) =>
    db
      .selectFrom('members')
      .innerJoin('preferences', 'preferences.memberId', 'members.memberId')
      .select('timeZone')
      .distinct()
      .where('serverId', '=', serverId),
  ({ timeZone }) => timeZone,
);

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
    .select(['members.memberId', 'remindedDay', 'playingDay', 'timeZone', 'excusedDays'])
    .where((is) => is.and({ serverId, reminder: 1 }))
    .orderBy('members.memberId'),
);
