import { change, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import { table } from '../table.js';

/** Stores the secret unless there is one, and returns whichever stands. */
export const ensureSecret = queryOne((db, secret: Slots<Schema['secrets']>) =>
  db
    .insertInto('secrets')
    .values(secret)
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: secret.name }))
    .returning('value'),
);

export const insertReceipt = table('receipts').tryInsert();

/** For an interaction that is known, under its server's lock, to have none. */
export const addReceipt = table('receipts').insert();

export const deleteReceipts = change((db, { before }: Slots<{ before: number }>) =>
  db.deleteFrom('receipts').where('sentAt', '<', before),
);

export const insertMarker = table('markers').insertIfAbsent();
export const findMarker = table('markers').findBy('hash');

export const deleteMarkers = change((db, { expiredBy }: Slots<{ expiredBy: number }>) =>
  db.deleteFrom('markers').where('expiresAt', '<=', expiredBy),
);

export const findLease = table('leases').findBy('name');
export const saveLease = table('leases').upsert();

export const listTileSets = query((db) => db.selectFrom('tileSets').select('language'));
export const insertTileSet = table('tileSets').insertIfAbsent();
