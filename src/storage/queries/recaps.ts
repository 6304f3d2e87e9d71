import { query, queryOne } from '../query.js';
import type { Schema } from '../schema.js';

export type RecapSchedule = Schema['recaps'];

export const findRecapSchedule = queryOne((db, { serverId }: { serverId: string }) =>
  db.selectFrom('recaps').selectAll().where('serverId', '=', serverId),
);

export const saveRecapSchedule = query((db, { serverId, ...rest }: RecapSchedule) =>
  db
    .insertInto('recaps')
    .values({ serverId, ...rest })
    .onConflict((conflict) => conflict.column('serverId').doUpdateSet(rest)),
);

export const listWakingServers = query((db, { now, limit }: { now: number; limit: number }) =>
  db.selectFrom('recaps').select('serverId').where('wakeAt', '<=', now).orderBy('wakeAt').limit(limit),
);
