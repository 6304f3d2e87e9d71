import { expect, onTestFinished, test } from 'vitest';
import { countQueries } from '../support/count-queries.js';
import { DIALECTS, migratedLocation, openForTest, POSTGRES_URL } from '../support/databases.js';
import { putAtDistance } from '../support/distant.js';

async function readTwiceAndWrite(tx) {
  await Promise.all([tx.read('select 1'), tx.read('select 2')]);
  tx.write('delete from secrets');
}

test.for(DIALECTS)('on %s, only what the action asks for is counted', async (dialect) => {
  const database = await openForTest(await migratedLocation(dialect));
  const action = async () => {
    await database.transaction(readTwiceAndWrite, { key: 'server' });
    await database.sql('select 3');
  };
  const expected = { transactions: 2, statements: 4, roundTrips: dialect === 'postgres' ? 5 : 0 };
  expect(await countQueries(database, action)).toEqual(expected);
  expect(await countQueries(database, action)).toEqual(expected);
});

test.runIf(POSTGRES_URL)('the round trips that are counted are those on the wire', async () => {
  const relay = await putAtDistance((await migratedLocation('postgres')).url, 0);
  onTestFinished(relay.close);
  const database = await openForTest({ dialect: 'postgres', url: relay.url });
  relay.roundTrips = 0;
  const { roundTrips } = await countQueries(database, () => database.transaction(readTwiceAndWrite));
  expect(roundTrips).toBe(2);
  expect(relay.roundTrips).toBe(2);
});
