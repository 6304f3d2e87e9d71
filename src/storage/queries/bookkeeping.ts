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

export const insertMarker = change((db, marker: Slots<Schema['markers']>) =>
  db
    .insertInto('markers')
    .values(marker)
    .onConflict((conflict) => conflict.doNothing()),
);

export const findMarker = queryOne((db, { hash }: Slots<{ hash: string }>) =>
  db.selectFrom('markers').select('expiresAt').where('hash', '=', hash),
);

export const deleteMarkers = change((db, { expiredBy }: Slots<{ expiredBy: number }>) =>
  db.deleteFrom('markers').where('expiresAt', '<=', expiredBy),
);

export const findLease = queryOne((db, { name }: Slots<{ name: string }>) =>
  db.selectFrom('leases').select('freeAt').where('name', '=', name),
);

export const saveLease = change((db, { name, freeAt }: Slots<Schema['leases']>) =>
  db
    .insertInto('leases')
    .values({ name, freeAt })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ freeAt })),
);
