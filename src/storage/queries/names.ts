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

export type Exclusion = Pick<Schema['exclusions'], 'erasedAt'> & { optedOut: Flag };

export const findExclusion = queryOne((db, { memberHash }: Slots<{ memberHash: string }>) =>
  db.selectFrom('exclusions').select(['optedOut', 'erasedAt']).where('memberHash', '=', memberHash),
);

export const saveOptOut = change((db, row: Slots<{ memberHash: string; optedOut: Flag }>) =>
  db
    .insertInto('exclusions')
    .values(row)
    .onConflict((conflict) => conflict.column('memberHash').doUpdateSet({ optedOut: row.optedOut })),
);

export const saveErasure = change((db, row: Slots<{ memberHash: string; erasedAt: number }>) =>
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

export const listNameExclusions = query((db, name: Slots<{ serverId: string; nameHash: string }>) =>
  db
    .selectFrom('excludedNames')
    .innerJoin('exclusions', 'exclusions.memberHash', 'excludedNames.memberHash')
    .select(['optedOut', 'erasedAt'])
    .where((is) => is.and(name)),
);
