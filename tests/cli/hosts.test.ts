import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseDatabaseLocation } from '../../src/config.js';
import { snapshotSqlite } from '../../src/storage/sqlite/file.js';
import { askPostgres, newLocation, openForTest, POSTGRES_URL } from '../support/databases.js';
import { launch, PROJECT, runProgram } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const doctor = async (files, env = {}) => (await runProgram(['doctor'], { cwd: folderWith(files), env })).stdout;

describe('settings as hosts and editors leave them', () => {
  test.for(['.env.txt', 'env.txt'])('%s is named as the cause of a missing token', async (name) => {
    const { status, stderr } = await runProgram(['run'], { cwd: folderWith({ [name]: 'DISCORD_TOKEN=abc' }) });
    expect(status).toBe(1);
    expect(stderr.split('\n')[0]).toContain(`${name} is not read`);
  });

  test.for([
    ['postgres://bot:hun#ter2@localhost/x', '%23'],
    ['"postgres://bot:hun#ter2@localhost/x"', '%23'],
    ['postgres://bot:123#ter2@localhost/x # ours', '%23'],
    ['postgres://bot:123/ter2@localhost/x', '%2F'],
    ['postgres://bot:hun?ter2@localhost/x', '%3F'],
  ])('the password in %s is to be written with %s, and is not shown', async ([url, escape]) => {
    const { status, stderr } = await runProgram(['rebuild'], { cwd: folderWith({ '.env': `DATABASE_URL=${url}` }) });
    expect(status).toBe(1);
    expect(stderr).toContain(escape);
    expect(stderr).not.toMatch(/hun|123|ter2/);
  });

  test.for(['postgres://bot:a%23b@db:5432/x', 'postgres://db:5432/x?user=me@corp', 'postgres://bot:p@ss@db/x'])(
    '%s is taken as it is',
    (url) => {
      expect(parseDatabaseLocation(url, 'DATABASE_URL')).toEqual({ dialect: 'postgres', url });
    },
  );

  test('a setting that would be cut or passed over is reported', async () => {
    const lines = [
      'DATABASE_URL=postgres:///x?host=/nowhere',
      'PGPASSWORD=hun#ter2',
      'NODE_EXTRA_CA_CERTS=ca.pem',
      'PGSSLROOTCERT=ca.pem',
      'PGSSLMODE=on',
    ];
    expect((await doctor({ '.env': lines.join('\n') })).match(/^note.*/gm)).toEqual([
      'note  .env, line 2: PGPASSWORD ends at the #. If that is part of it, put it in quotes.',
      expect.stringContaining('line 3: Node.js reads NODE_EXTRA_CA_CERTS only from the environment'),
      expect.stringContaining('Add sslrootcert='),
      expect.stringContaining('PGSSLMODE "on" does nothing'),
    ]);
  });

  test('quotes that the environment kept are dropped', async () => {
    const report = await doctor({}, { DATABASE_URL: '"games.db"', TIME_ZONE: "'Asia/Tokyo'", WORDS_FILE: '""' });
    expect(report).toMatch(
      /^ok +Settings: days follow Asia\/Tokyo$[^]*^ok +Database: .*\/games\.db will[^]*^ok +Words/m,
    );
  });

  test('a database that was made with the quotes in its name stays in use', async () => {
    const report = await doctor({ '"games.db"': '' }, { DATABASE_URL: '"games.db"' });
    expect(report).toMatch(/^note +The quotes in DATABASE_URL[^]*^ok +Database: .*\/"games\.db"/m);
  });

  test.for(['wordle.db # ours', '"wordle.db'])('DATABASE_URL=%s makes no new database', (value) => {
    expect(() => parseDatabaseLocation(value, 'DATABASE_URL')).toThrow('a new, empty database');
  });
});

describe('an interrupted backup leaves nothing', () => {
  test.runIf(POSTGRES_URL).for(['SIGINT', 'SIGTERM'])('from PostgreSQL, at %s', async (signal) => {
    const location = await newLocation('postgres');
    await (await openForTest(location)).sql("insert into secrets values ('a', 'b')");
    const holder = new pg.Client(location.url);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('begin; lock table secrets');

    const cwd = scratchFolder();
    const backup = launch(['backup', 'backup.db'], { cwd, env: { DATABASE_URL: location.url } });
    const waiting = "select from pg_stat_activity where datname = current_database() and wait_event = 'relation'";
    await expect.poll(async () => (await askPostgres(waiting, location.url)).rowCount).toBe(1);
    expect(readdirSync(cwd)).toHaveLength(3);
    const ended = backup.stop(signal);
    await holder.query('rollback');
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('No backup was made') });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('from SQLite', async () => {
    const location = await newLocation('sqlite');
    await openForTest(location);
    const folder = scratchFolder();
    const signal = AbortSignal.abort(new Error('Interrupted'));
    await expect(snapshotSqlite(location.path, join(folder, 'backup.db'), signal)).rejects.toThrow('Interrupted');
    expect(readdirSync(folder)).toEqual([]);
  });
});

test('without the build tools, an install succeeds and keeps the build, and npm start runs it', async () => {
  const cwd = scratchFolder();
  const needed =
    'package.json package-lock.json tsconfig.json words.txt scripts src commands locales migrations data dist';
  for (const name of needed.split(' ')) cpSync(join(PROJECT, name), join(cwd, name), { recursive: true });
  // The lock file must be older than the install, or it would count as not installed yet.
  utimesSync(join(cwd, 'package-lock.json'), 0, 0);
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of readdirSync(join(PROJECT, 'node_modules'))) {
    if (name !== 'typescript') symlinkSync(join(PROJECT, 'node_modules', name), join(cwd, 'node_modules', name));
  }
  // An install here would reach through the links and delete the project's own packages, so npm is kept off the PATH.
  const env = { PATH: scratchFolder() };
  const { scripts } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  const runScript = (name, input = '') =>
    runProgram(scripts[name].split(' ').slice(1), { command: [process.execPath], cwd, env, input });

  expect(await runScript('prepare')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await runScript('start', '/wordle start')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Daily'),
  });
  expect(existsSync(join(cwd, 'node_modules', 'typescript'))).toBe(false);
});
