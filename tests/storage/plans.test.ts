import { expect, test } from 'vitest';
import { listSharedGames } from '../../src/storage/queries/games.js';
import { moveReports } from '../../src/storage/queries/reports.js';
import { listDayResults } from '../../src/storage/queries/results.js';
import { listSoloWords } from '../../src/storage/queries/daily-words.js';
import { migratedLocation, openForTest } from '../support/databases.js';

const DAY = { serverId: 'guild', day: 1 };

test.for([
  ['results', listDayResults, DAY],
  ['shared games', listSharedGames, { ...DAY, limit: 5 }],
  ['solo words', listSoloWords, DAY],
  ["summary's reports", moveReports, { ...DAY, summaryAt: 1 }],
])("SQLite finds a day's %s without walking the server's history", async ([, query, parameters]) => {
  const database = await openForTest(await migratedLocation('sqlite'));
  const plan = [];
  await database.transaction((tx) => {
    const read = async (sql, values) => (plan.push(...(await tx.read(`explain query plan ${sql}`, values))), []);
    return query({ ...tx, read }, parameters);
  });
  const steps = plan.map(({ detail }) => detail).filter((step) => /^(SEARCH|SCAN)/.test(step));
  expect([steps.length > 0, steps.filter((step) => /^SCAN|\(server_id=\?\)/.test(step))]).toEqual([true, []]);
});
