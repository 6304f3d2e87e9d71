import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newLocation, openForTest } from '../support/databases.js';

const MEGABYTE = 2 ** 20;

const fill = (database, name, bytes) =>
  database.sql(`insert or replace into secrets values ('${name}', hex(randomblob(${bytes / 2})))`);

test("a small database's log stays small, and gives back what one large transaction took", async () => {
  const location = await newLocation('sqlite');
  const database = await openForTest(location);
  const logSize = () => statSync(`${location.path}-wal`).size;
  for (let write = 0; write < 200; write += 1) await fill(database, 'busy', 100_000);
  expect(logSize()).toBeLessThan(5 * MEGABYTE);

  await fill(database, 'large', 20 * MEGABYTE);
  expect(logSize()).toBeGreaterThan(20 * MEGABYTE);
  await fill(database, 'busy', 2);
  expect(logSize()).toBeLessThan(8 * MEGABYTE);
});

test('the log is allowed to grow with the database', async () => {
  const database = await openForTest(await newLocation('sqlite'));
  await fill(database, 'large', 34 * MEGABYTE);
  expect(await database.sql('pragma wal_autocheckpoint')).toEqual([{ walAutocheckpoint: 2000 }]);
});
