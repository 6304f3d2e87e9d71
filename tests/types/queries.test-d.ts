import { expectTypeOf, test } from 'vitest';
import { query, type Slots } from '../../src/storage/query.js';

test('a query can pass a slot on, but not compute with it', () => {
  const list = query((db, { limit }: Slots<{ limit: number }>) => db.selectFrom('servers').select('id').limit(limit));
  expectTypeOf(list).parameter(1).toEqualTypeOf<{ limit: number }>();

  query((db, { limit }: Slots<{ limit: number }>) => {
    const ids = db.selectFrom('servers').select('id');
    // @ts-expect-error A slot stands for a number, and is not one.
    return ids.limit(limit + 1);
  });
});
