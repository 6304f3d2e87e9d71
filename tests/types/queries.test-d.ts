import { expectTypeOf, test } from 'vitest';
import type { Transaction } from '../../src/storage/database.js';
import { change, query, type Slots } from '../../src/storage/query.js';

declare const tx: Transaction;

test('a query can pass a slot on, but not compute with it', () => {
  const list = query((db, { limit }: Slots<{ limit: number }>) => db.selectFrom('servers').select('id').limit(limit));
  expectTypeOf(list(tx, { limit: 1 })).resolves.toEqualTypeOf<{ id: string }[]>();

  query((db, { limit }: Slots<{ limit: number }>) => {
    const ids = db.selectFrom('servers').select('id');
    // @ts-expect-error A slot stands for a number, and is not one.
    return ids.limit(limit + 1);
  });
});

test('a statement takes exactly its parameters', () => {
  const remove = change((db, key: Slots<{ name: string }>) => db.deleteFrom('secrets').where((is) => is.and(key)));
  const secret = { name: 'words', value: 'x' };
  expectTypeOf(remove(tx, { name: secret.name })).toBeVoid();
  // @ts-expect-error The value would become a second condition.
  remove(tx, { ...secret });
  // @ts-expect-error The name is missing.
  remove(tx, {});
  // @ts-expect-error The name is text.
  remove(tx, { name: 1 });
});
