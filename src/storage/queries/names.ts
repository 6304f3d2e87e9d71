import { sql } from 'kysely';
import { query, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';
import { table } from '../table.js';
import type { MemberKey } from './members.js';

export const insertName = table('names').tryInsert();
export const deleteLink = table('names').takeBy('serverId', 'name', 'linked');
export const deleteNamesOf = table('names').deleteBy('serverId', 'memberId');
export const listBearers = table('names').listBy('serverId', 'name');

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
    .select((member) => [
      'memberId',
      member
        .selectFrom('results')
        .select(db.fn.countAll<number>().as('count'))
        .whereRef('results.serverId', '=', 'members.serverId')
        .whereRef('results.memberId', '=', 'members.memberId')
        .$asScalar()
        .as('waiting'),
    ])
    .where('serverId', '=', serverId)
    .where('memberId', 'like', sql.lit('?%'))
    .orderBy('waiting', 'desc')
    .orderBy('memberId'),
);

/** With a server it is a bar or a removal there, and without, the member's own opting out or deletion. */
export type Exclusion = Pick<Schema['exclusions'], 'serverId' | 'erasedAt'> & { ongoing: Flag };

const EXCLUSION = ['memberHash', 'serverId', 'ongoing', 'erasedAt'] as const;

export const listExclusions = query((db, { own, local }: Slots<{ own: string; local: string }>) =>
  db.selectFrom('exclusions').select(EXCLUSION).where('memberHash', 'in', [own, local]),
);

export const saveOngoing = table('exclusions').upsert<'serverId' | 'ongoing'>();
export const saveErasure = table('exclusions').upsert<'serverId' | 'erasedAt'>();
export const insertExcludedName = table('excludedNames').tryInsert();

export const listNameExclusions = query((db, { serverId, nameHash }: Slots<{ serverId: string; nameHash: string }>) =>
  db
    .selectFrom('excludedNames')
    .innerJoin('exclusions', 'exclusions.memberHash', 'excludedNames.memberHash')
    .select(['exclusions.serverId', 'ongoing', 'erasedAt'])
    .where('excludedNames.serverId', '=', serverId)
    .where('nameHash', '=', nameHash),
);
