import { query, queryOne } from '../query.js';
import type { Schema } from '../schema.js';

/** Stores the secret unless there is one, and returns whichever stands. */
export const ensureSecret = queryOne((db, secret: Schema['secrets']) =>
  db
    .insertInto('secrets')
    .values(secret)
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: secret.name }))
    .returning('value'),
);

/** Returns nothing if the interaction already has a receipt. */
export const insertReceipt = queryOne((db, receipt: Schema['receipts']) =>
  db
    .insertInto('receipts')
    .values(receipt)
    .onConflict((conflict) => conflict.doNothing())
    .returning('sentAt'),
);

export const deleteReceipts = query((db, { before }: { before: number }) =>
  db.deleteFrom('receipts').where('sentAt', '<', before),
);

export const insertSoloMarker = query((db, marker: Schema['soloMarkers']) =>
  db
    .insertInto('soloMarkers')
    .values(marker)
    .onConflict((conflict) => conflict.doNothing()),
);

export const findSoloMarker = queryOne((db, { hash }: { hash: string }) =>
  db.selectFrom('soloMarkers').select('expiresAt').where('hash', '=', hash),
);

export const deleteSoloMarkers = query((db, { expiredBy }: { expiredBy: number }) =>
  db.deleteFrom('soloMarkers').where('expiresAt', '<=', expiredBy),
);
