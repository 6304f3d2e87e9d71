import { change, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

export const findTurn = queryOne((db, { name }: Slots<{ name: string }>) =>
  db.selectFrom('turns').select('freeAt').where('name', '=', name),
);

export const saveTurn = change((db, { name, freeAt }: Slots<Schema['turns']>) =>
  db
    .insertInto('turns')
    .values({ name, freeAt })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ freeAt })),
);
