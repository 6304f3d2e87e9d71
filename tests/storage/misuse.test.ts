import { describe, expect, test } from 'vitest';
import { change, query } from '../../src/storage/query.js';
import { DIALECTS, migratedLocation, openForTest } from '../support/databases.js';
import { openWithTimeout } from './support.js';

const INSERT = "insert into secrets values ('a', 'x')";

describe.for(DIALECTS)('on %s', (dialect) => {
  const open = async () => openForTest(await migratedLocation(dialect));

  test('a statement that is shaped by its keys refuses other keys, and one wrong call does not spoil it', async () => {
    const database = await open();
    await database.sql(INSERT);
    const find = query((db, key) =>
      db
        .selectFrom('secrets')
        .select('value')
        .where((is) => is.and(key)),
    );
    const run = (key) => database.transaction(async (tx) => find(tx, key));

    await expect(run({ name: 'a', stray: 1 })).rejects.toThrow(/stray/);
    await expect(run({ name: 'a' })).rejects.toThrow('Given (name), but earlier (name,stray)');
    for (const wrong of [{ name: 'a', value: 'y' }, {}, { value: 'x' }]) {
      expect(await run({ name: 'a' })).toEqual([{ value: 'x' }]);
      await expect(run(wrong)).rejects.toThrow('but earlier (name)');
    }
  });

  test('a statement that names its keys ignores others, and refuses a missing one even at its first call', async () => {
    const database = await open();
    await database.sql(INSERT);
    const save = change((db, { name, value }) => db.updateTable('secrets').set({ name, value }));
    const run = (row) => database.transaction(async (tx) => save(tx, row));

    await expect(run({ name: 'b' })).rejects.toThrow('Given no value for value');
    await expect(run({ name: 'b', value: undefined })).rejects.toThrow('Given no value for value');
    await run({ name: 'b', value: 'y', stray: 1 });
    expect(await database.sql('select * from secrets')).toEqual([{ name: 'b', value: 'y' }]);
  });

  test.for([undefined, { key: 'server' }])('a transaction cannot be used after its work: %o', async (ordering) => {
    const database = await open();
    const tx = await database.transaction(async (own) => own, ordering);
    expect(() => tx.write(INSERT)).toThrow('has ended');
    await expect(tx.read(INSERT)).rejects.toThrow('has ended');
    await expect(tx.executeScript(INSERT)).rejects.toThrow('has ended');
    await expect(tx.lock('server')).rejects.toThrow('has ended');
  });

  test('nor can it be used while the rest of its batch is still running', async () => {
    const database = await open();
    let leaked;
    const first = database.transaction(async (tx) => void (leaked = tx), { key: 'server' });
    await expect(database.transaction(async () => leaked.write(INSERT), { key: 'server' })).rejects.toThrow('ended');
    await first;
    expect(await database.sql('select * from secrets')).toEqual([]);
  });

  test('ordered work holds the lock of its key, and can take no other', async () => {
    const database = await open();
    const lock = (key, ordering) => database.transaction((tx) => tx.lock(key), ordering);
    await lock('server', { key: 'server' });
    await expect(lock('other', { key: 'server' })).rejects.toThrow('cannot lock "other"');
    await expect(lock('server', { key: 'server', part: 'ada' })).rejects.toThrow('cannot lock "server"');
  });

  test('work runs in the order of its arrival, unless it is on different parts of its key', async () => {
    const database = await open();
    const events = [];
    const parts = ['ada', 'ada', undefined, 'ben', undefined, undefined, 'ben'];
    const work = (n) => async (tx) => {
      events.push(`start ${n}`);
      await tx.read('select 1');
      events.push(`end ${n}`);
    };
    await Promise.all(parts.map((part, n) => database.transaction(work(n), { key: 'server', part })));
    expect(events).toEqual(parts.flatMap((_, n) => [`start ${n}`, `end ${n}`]));
  });

  test.for(['read', 'write', 'executeScript'])('a failed %s fails the work, though it is caught', async (method) => {
    const database = await open();
    const careless = async (tx) => {
      tx.write(INSERT);
      await tx[method]('delete from nowhere')?.catch(() => {});
    };
    await expect(database.transaction(careless)).rejects.toThrow(/nowhere/);
    expect(await database.sql('select * from secrets')).toEqual([]);
  });

  test('work that awaits a second transaction times out, and the database goes on', async () => {
    const database = openWithTimeout(await migratedLocation(dialect), 50);
    const run = (work) => database.transaction(work, { key: 'server' });
    await expect(run(() => run(async () => {}))).rejects.toThrow(/Timed out|in time/);
    expect(await database.transaction((tx) => tx.read('select 1 as one'))).toEqual([{ one: 1 }]);
  });
});
