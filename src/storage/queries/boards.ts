import { change, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

export const findBoard = queryOne((db, { gameId }: Slots<{ gameId: string }>) =>
  db.selectFrom('boards').select(['messageId', 'progress']).where('gameId', '=', gameId),
);

export const saveBoard = change((db, { gameId, serverId, ...rest }: Slots<Schema['boards']>) =>
  db
    .insertInto('boards')
    .values({ gameId, serverId, ...rest })
    .onConflict((conflict) => conflict.column('gameId').doUpdateSet(rest)),
);

export const deleteOldBoards = change((db, { expiredBy }: Slots<{ expiredBy: number }>) =>
  db.deleteFrom('boards').where('expiresAt', '<=', expiredBy),
);
