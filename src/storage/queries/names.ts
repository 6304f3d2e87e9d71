import { sql } from 'kysely';
import { change, query, queryOne, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';
import type { MemberKey } from './members.js';

interface Name {
  serverId: string;
  name: string;
}

/** Returns nothing if the row was there already. */
export const insertName = queryOne((db, row: Slots<Schema['names']>) =>
  db
    .insertInto('names')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('name'),
);

export const deleteLink = query((db, name: Slots<Name>) =>
  db
    .deleteFrom('names')
    .where((is) => is.and(name))
    .where('linked', '=', 1)
    .returning('memberId'),
);

export const deleteNamesOf = change((db, member: Slots<MemberKey>) =>
  db.deleteFrom('names').where((is) => is.and(member)),
);

export const listBearers = query((db, name: Slots<Name>) =>
  db
    .selectFrom('names')
    .select(['memberId', 'linked'])
    .where((is) => is.and(name)),
);

export const listNamesOf = query((db, member: Slots<MemberKey>) =>
  db
    .selectFrom('names')
    .select('name')
    .distinct()
    .where((is) => is.and(member)),
);

export const listLinkedNames = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('names').select('name').where('serverId', '=', serverId).where('linked', '=', 1),
);

/** The keys under which results wait, those with the most first. */
export const listWaitingKeys = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db
    .selectFrom('members')
    .select('memberId')
    .where('serverId', '=', serverId)
    .where('memberId', 'like', sql.lit('?%'))
    .orderBy(
      (member) =>
        member
          .selectFrom('results')
          .select(db.fn.countAll().as('count'))
          .whereRef('results.serverId', '=', 'members.serverId')
          .whereRef('results.memberId', '=', 'members.memberId'),
      'desc',
    )
    .orderBy('memberId'),
);

/** With a server it is a bar or a removal there, and without, the member's own opting out or deletion. */
export type Exclusion = Pick<Schema['exclusions'], 'serverId' | 'erasedAt'> & { ongoing: Flag };
type ExclusionKey = Pick<Schema['exclusions'], 'memberHash' | 'serverId'>;

const EXCLUSION = ['memberHash', 'serverId', 'ongoing', 'erasedAt'] as const;

export const listExclusions = query((db, { own, local }: Slots<{ own: string; local: string }>) =>
  db.selectFrom('exclusions').select(EXCLUSION).where('memberHash', 'in', [own, local]),
);

export const saveOngoing = change((db, row: Slots<ExclusionKey & { ongoing: Flag }>) =>
  db
    .insertInto('exclusions')
    .values(row)
    .onConflict((conflict) => conflict.column('memberHash').doUpdateSet({ ongoing: row.ongoing })),
);

export const saveErasure = change((db, row: Slots<ExclusionKey & { erasedAt: number }>) =>
  db
    .insertInto('exclusions')
    .values(row)
    .onConflict((conflict) => conflict.column('memberHash').doUpdateSet({ erasedAt: row.erasedAt })),
);

/** Returns nothing if the row was there already. */
export const insertExcludedName = queryOne((db, row: Slots<Schema['excludedNames']>) =>
  db
    .insertInto('excludedNames')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('nameHash'),
);

export const listNameExclusions = query((db, { serverId, nameHash }: Slots<{ serverId: string; nameHash: string }>) =>
  db
    .selectFrom('excludedNames')
    .innerJoin('exclusions', 'exclusions.memberHash', 'excludedNames.memberHash')
    .select(['exclusions.serverId', 'ongoing', 'erasedAt'])
    .where('excludedNames.serverId', '=', serverId)
    .where('nameHash', '=', nameHash),
);
