import { change, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

/** Stores the secret unless there is one, and returns whichever stands. */
export const ensureSecret = queryOne((db, secret: Slots<Schema['secrets']>) =>
  db
    .insertInto('secrets')
    .values(secret)
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: secret.name }))
    .returning('value'),
);

/** Returns nothing if the interaction already has a receipt. */
export const insertReceipt = queryOne((db, receipt: Slots<Schema['receipts']>) =>
  db
    .insertInto('receipts')
    .values(receipt)
    .onConflict((conflict) => conflict.doNothing())
    .returning('sentAt'),
);

/** For an interaction that is known, under its server's lock, to have none. */
export const addReceipt = change((db, receipt: Slots<Schema['receipts']>) => db.insertInto('receipts').values(receipt));

export const deleteReceipts = change((db, { before }: Slots<{ before: number }>) =>
  db.deleteFrom('receipts').where('sentAt', '<', before),
);

export const insertSoloMarker = change((db, marker: Slots<Schema['soloMarkers']>) =>
  db
    .insertInto('soloMarkers')
    .values(marker)
    .onConflict((conflict) => conflict.doNothing()),
);

export const findSoloMarker = queryOne((db, { hash }: Slots<{ hash: string }>) =>
  db.selectFrom('soloMarkers').select('expiresAt').where('hash', '=', hash),
);

export const deleteSoloMarkers = change((db, { expiredBy }: Slots<{ expiredBy: number }>) =>
  db.deleteFrom('soloMarkers').where('expiresAt', '<=', expiredBy),
);
