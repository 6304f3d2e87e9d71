import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openCommunity, WON } from '../support/community.js';
import { askPostgres, newLocation, openForTest } from '../support/databases.js';
import { dump } from '../support/dump.js';
import { holdLock } from '../support/hold-lock.js';
import { CAN_RUN_PGBOUNCER, putBehindPgBouncer } from '../support/pgbouncer.js';
import { runProgram } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';
import { openWithTimeout } from './support.js';

async function newPooledLocation(poolSize: number) {
  return { dialect: 'postgres', url: await putBehindPgBouncer((await newLocation('postgres')).url, { poolSize }) };
}

describe.runIf(CAN_RUN_PGBOUNCER)('behind PgBouncer in transaction mode', () => {
  test('two processes migrate and play, on fewer connections than they open', async () => {
    const location = await newPooledLocation(3);
    const processes = await Promise.all([1, 2].map(() => openCommunity('postgres', { location })));
    const members = Array.from({ length: 200 }, (_, n) => processes[n % 2].member(`m${n}`, { server: `s${n % 7}` }));
    await Promise.all(members.map((each) => each.solo('stain')));
    const replies = await Promise.all(members.map((each) => each.solo('edict')));
    expect(replies.filter(({ text }) => text.includes(WON))).toHaveLength(200);
  });

  test('the wait for a lock ends, and that limit is not left for the next client', async () => {
    const location = await newPooledLocation(2);
    const release = await holdLock(location, 'server');
    const database = openWithTimeout(location, 100);
    await expect(database.transaction((tx) => tx.lock('server'))).rejects.toThrow(/lock/);
    release();
    await database.transaction((tx) => tx.lock('server'));
    expect((await askPostgres('show lock_timeout', location.url)).rows).toEqual([{ lock_timeout: '0' }]);
  });

  test('copy, doctor and backup work', async () => {
    const { ada, database, location } = await openCommunity('sqlite');
    await ada.winSolo(3);
    const { url } = await newPooledLocation(1);
    const path = join(scratchFolder(), 'backup.db');
    const env = { DATABASE_URL: url };

    expect((await runProgram(['copy', '--to', url], { env: { DATABASE_URL: location.path } })).status).toBe(0);
    expect((await runProgram(['doctor'], { env })).stdout).toMatch(/^ok +Database: .* has format \d+$/m);
    expect((await runProgram(['backup', path], { env })).status).toBe(0);
    expect(await dump(await openForTest({ dialect: 'sqlite', path }))).toEqual(await dump(database));
  });
});
