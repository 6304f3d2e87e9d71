import { change, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

export type RecapSchedule = Schema['recaps'];

export const findRecapSchedule = queryOne((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('recaps').selectAll().where('serverId', '=', serverId),
);

export const saveRecapSchedule = change((db, { serverId, ...rest }: Slots<RecapSchedule>) =>
  db
    .insertInto('recaps')
    .values({ serverId, ...rest })
    .onConflict((conflict) => conflict.column('serverId').doUpdateSet(rest)),
);

type RoleHolder = Schema['roleHolders'];

export const listRoleHolders = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('roleHolders').selectAll().where('serverId', '=', serverId),
);

export const insertRoleHolder = change((db, holder: Slots<RoleHolder>) =>
  db
    .insertInto('roleHolders')
    .values(holder)
    .onConflict((conflict) => conflict.doNothing()),
);

export const deleteRoleHolder = change((db, holder: Slots<RoleHolder>) =>
  db.deleteFrom('roleHolders').where((is) => is.and(holder)),
);
