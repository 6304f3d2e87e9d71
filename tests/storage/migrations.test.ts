import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { readMigrations, readVersion } from '../../src/storage/maintenance/migrations.js';
import { readFormat } from '../../src/storage/maintenance/read-format.js';
import { openDatabase } from '../../src/storage/open.js';
import { PRIMARY_KEYS } from '../../src/storage/schema.js';
import { openCommunity, WON } from '../support/community.js';
import { DIALECTS, newLocation, openForTest } from '../support/databases.js';
import { snakeCase } from '../support/dump.js';
import { PROJECT } from '../support/program.js';

const RELEASED = 2;

const withNext = (dialect, sql) => [...readMigrations(dialect), { version: 900, name: '900-next.sql', sql }];

async function newFormat1(dialect) {
  const location = await newLocation(dialect);
  const old = await openDatabase(location, { migrations: readMigrations(dialect).slice(0, 1) });
  await old.transaction((tx) => tx.executeScript(readFileSync(new URL('format-1.sql', import.meta.url), 'utf8')));
  await old.close();
  return location;
}

test('released migrations are never edited', () => {
  const digest = (dialect) =>
    readMigrations(dialect)
      .slice(0, RELEASED)
      .map(({ name, sql }) => `${name} ${createHash('sha256').update(sql).digest('hex').slice(0, 16)}`);
  expect({ sqlite: digest('sqlite'), postgres: digest('postgres') }).toMatchInlineSnapshot(`
    {
      "postgres": [
        "001-initial.sql 7ed2044f37248b86",
        "002-results.sql 598f57051608c949",
      ],
      "sqlite": [
        "001-initial.sql 418c2d3671bd8755",
        "002-results.sql 54357a0e96d6b1aa",
      ],
    }
  `);
});

test('a refusal of a newer SQLite file changes not one byte of it', async () => {
  const location = await newLocation('sqlite');
  new Sqlite(location.path).exec('create table migrations (version); insert into migrations values (900)').close();
  const before = readFileSync(location.path);
  await expect(openDatabase(location)).rejects.toThrow('has format 900, newer than this program');
  expect(readFileSync(location.path).equals(before)).toBe(true);
});

test('a SQLite file is copied before it is migrated, and the older program can run on the copy', async () => {
  const { ada, location } = await openCommunity('sqlite');
  await ada.winDaily();
  await (await openDatabase(location, { migrations: withNext('sqlite', 'drop table members') })).close();
  const path = `${location.path}.format-${readMigrations('sqlite').length}.db`;
  const restored = await openCommunity('sqlite', { location: { dialect: 'sqlite', path } });
  expect((await restored.ada.streaks()).own).toEqual([1, 1]);
});

describe.for(DIALECTS)('on %s', (dialect) => {
  test('the list of tables that a copy goes by is complete', async () => {
    const database = await openForTest(await newLocation(dialect));
    const tables = await database.sql(
      dialect === 'sqlite'
        ? "select name from sqlite_schema where type = 'table'"
        : "select tablename as name from pg_tables where schemaname = 'public'",
    );
    expect(tables.map(({ name }) => name).sort()).toEqual(
      ['migrations', ...Object.keys(PRIMARY_KEYS).map(snakeCase)].sort(),
    );
  });

  test('a migration that fails is undone whole', async () => {
    const location = await newLocation(dialect);
    const broken = withNext(dialect, 'drop table preferences; select * from nowhere;');
    await expect(openDatabase(location, { migrations: broken })).rejects.toThrow(
      'Migration 900-next.sql failed and was undone',
    );
    const database = await openForTest(location);
    expect(await database.sql('select * from preferences')).toEqual([]);
    expect(await database.transaction(readVersion)).toBe(readMigrations(dialect).length);
  });

  test('processes that start together migrate once, and an older program then refuses the database', async () => {
    const location = await newLocation(dialect);
    const migrations = withNext(dialect, 'create table once (n integer);');
    const databases = await Promise.all([1, 2, 3].map(() => openDatabase(location, { migrations })));
    await Promise.all(databases.map((database) => database.close()));
    await expect(openDatabase(location)).rejects.toThrow('was left untouched');
  });

  test('an upgrade shows its steps, and a kill in the middle of it loses nothing', async () => {
    const location = await newFormat1(dialect);
    const script = `
      const { openDatabase } = await import(${JSON.stringify(pathToFileURL(`${PROJECT}dist/src/storage/open.js`))});
      await openDatabase(${JSON.stringify(location)}, {
        progress: (step) => step.includes('indexing') && process.kill(process.pid, 'SIGKILL'),
      });`;
    expect(spawnSync(process.execPath, ['--input-type=module', '-e', script]).signal).toBe('SIGKILL');
    expect(await readFormat(location)).toEqual({ version: 1, current: false });

    const steps = [];
    await (await openDatabase(location, { progress: (step) => steps.push(step) })).close();
    expect(steps).toContainEqual(expect.stringMatching(/^Upgrading to format 2, step 1 of \d+: recording results$/));
    const { ada } = await openCommunity(dialect, { location, at: '2027-01-11T12:00:00Z' });
    expect((await ada.slash('board')).text).toContain('`stain` <@ben>');
  });

  test('what format 1 stored still opens whole', async () => {
    const location = await newFormat1(dialect);
    const { ada, ben, boss } = await openCommunity(dialect, { location, at: '2027-01-11T12:00:00Z', words: ['pearl'] });
    expect(await ada.streaks()).toEqual({ server: [1, 1], own: [1, 1] });
    expect((await ada.slash('leaderboard', { period: 'all' })).text).toContain('<@ada> 9 pts · 1 channel win');
    expect((await ada.slash('board')).text).toContain('⬛🟦⬛🟦⬛ `stain` <@ben>');
    expect((await boss.admin('settings')).text).toMatch(/Cooldown: 5 seconds\n[^]*Recap: in <#general> at 08:00/);
    expect((await ben.guess('edict')).text).toContain(WON);
  });
});
