import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DIALECTS, migratedLocation, openForTest } from '../support/databases.js';
import { holdLock } from '../support/hold-lock.js';
import { openWithTimeout } from './support.js';

const insert = (tx, name, value = 'x') => tx.read(`insert into secrets values ('${name}', '${value}')`);
const names = async (database) =>
  (await database.sql('select name from secrets order by name')).map(({ name }) => name);

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a failed transaction leaves nothing, and does not take its neighbours with it', async () => {
    const database = await openForTest(await migratedLocation(dialect));
    const outcomes = await Promise.allSettled([
      database.transaction((tx) => insert(tx, 'a')),
      database.transaction((tx) => insert(tx, 'b').then(() => tx.read('select * from nowhere'))),
      database.transaction((tx) => insert(tx, 'c')),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await names(database)).toEqual(['a', 'c']);
  });

  test('two connections that read and then write under one lock lose no update', async () => {
    const location = await migratedLocation(dialect);
    const databases = [await openForTest(location), await openForTest(location)];
    await databases[0].transaction((tx) => insert(tx, 'count', '0'));
    const increment = (_, n) =>
      databases[n % 2].transaction(async (tx) => {
        await tx.lock('count');
        const [{ value }] = await tx.read('select value from secrets');
        await tx.read(`update secrets set value = '${Number(value) + 1}'`);
      });
    await Promise.all(Array.from({ length: 100 }, increment));
    expect(await databases[0].sql('select value from secrets')).toEqual([{ value: '100' }]);
  });

  test('a lock that is held too long fails the transaction, and the next one works', async () => {
    const location = await migratedLocation(dialect);
    const release = await holdLock(location, 'server');
    const database = openWithTimeout(location, 50);
    const write = () => database.transaction((tx) => tx.lock('server').then(() => insert(tx, 'a')));
    await expect(write()).rejects.toThrow(/lock/);
    release();
    await expect(write()).resolves.toEqual([]);
  });
});

test('SQLite syncs every commit, and a transaction resolves only when another connection can read it', async () => {
  const location = await migratedLocation('sqlite');
  const database = await openForTest(location);
  const reader = new Sqlite(location.path);
  onTestFinished(() => void reader.close());
  const visible = (name) => reader.prepare('select count(*) from secrets where name = ?').pluck().get(name);
  const write = (name) => database.transaction((tx) => insert(tx, name)).then(() => visible(name));
  expect(await Promise.all(['a', 'b', 'c'].map(write))).toEqual([1, 1, 1]);
  expect(await database.sql('pragma synchronous')).toEqual([{ synchronous: 2 }]);
});

test('when SQLite is full, exactly the transactions that resolve are stored, and it recovers', async () => {
  const database = await openForTest(await migratedLocation('sqlite'));
  await database.sql('pragma max_page_count = 1');
  const outcomes = await Promise.allSettled(
    ['a', 'b', 'c'].map((name) =>
      database.transaction((tx) => insert(tx, name, name === 'b' ? 'x'.repeat(100_000) : 'x')),
    ),
  );
  expect(outcomes[1].reason.code).toBe('SQLITE_FULL');
  expect(await names(database)).toEqual(['a', 'b', 'c'].filter((_, n) => outcomes[n].status === 'fulfilled'));

  await database.sql('pragma max_page_count = 100000');
  await database.transaction((tx) => insert(tx, 'd', 'x'.repeat(100_000)));
  expect(await names(database)).toContain('d');
});

test('on SQLite, a process that runs transaction after transaction does not starve another', async () => {
  const location = await migratedLocation('sqlite');
  const database = await openForTest(location);
  await database.sql("insert into secrets values ('count', '0')");
  const script = fileURLToPath(new URL('busy-writer.js', import.meta.url));
  const writer = spawn(process.execPath, [script, location.path], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void writer.kill());
  await once(writer.stdout, 'data');

  // Each of these has to win the lock back, since the writer has had it in between.
  const counts = new Set();
  while (counts.size < 10) counts.add((await database.sql('select value from secrets'))[0].value);
  const [first, ...rest] = [...counts].map(Number);
  expect((rest.at(-1) - first) / rest.length, "the writer's transactions for each of ours").toBeLessThan(10);
});
