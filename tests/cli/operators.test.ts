import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { copyDatabase } from '../../src/storage/maintenance/copy.js';
import { readFormat } from '../../src/storage/maintenance/read-format.js';
import { openCommunity } from '../support/community.js';
import { DIALECTS, newLocation, openForTest, urlOf } from '../support/databases.js';
import { dump } from '../support/dump.js';
import { openDiscord } from '../support/live-bot.js';
import { runProgram } from '../support/program.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';

describe.for(DIALECTS)('on %s', (dialect) => {
  test('a backup taken while the bot runs restores its games', async () => {
    const { ada, env, startBot } = await openDiscord({ dialect });
    const bot = await startBot();
    await ada.slash('start');
    await ada.guess('stain');
    const folder = scratchFolder();
    const file = join(folder, 'backup.db');
    expect((await runProgram(['backup', file], { env })).status).toBe(0);
    await ada.guess('light');
    expect(await runProgram(['backup', file], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already exists'),
    });
    expect(readdirSync(folder)).toEqual(['backup.db']);
    await bot.stop();

    await startBot(undefined, { DATABASE_URL: file });
    expect((await ada.slash('board')).text).toMatch(/stain[^]*5 guesses left/);
  });

  test('copy moves every row from SQLite, and only into an empty database', async () => {
    const { ada, ben, boss, database, location } = await openCommunity('sqlite');
    await boss.admin('recap');
    await ada.winSolo(3);
    await ben.submit(await ben.slash('challenge'), { word: 'слово', clue: 'It\'s "quoted" \\ 😀' });
    await database.sql(
      'with recursive n(i) as (select 1 union all select i + 1 from n where i < 2500) insert into receipts select i % 7, i from n',
    );

    const target = await newLocation(dialect);
    const copy = () => runProgram(['copy', '--to', urlOf(target)], { env: { DATABASE_URL: location.path } });
    expect(await copy()).toMatchObject({ status: 0, stderr: expect.stringContaining('games: verified 2 of 2') });
    expect(await copy()).toMatchObject({
      status: 1,
      stderr: 'The target database is not empty. Nothing was copied.\n',
    });

    const moved = await openCommunity(dialect, { location: target });
    expect(await dump(moved.database)).toEqual(await dump(database));
    expect((await moved.ada.guess('слово')).text).toContain('Congrats');
  });

  test('a backup never sets up or migrates the database that it reads', async () => {
    const location = await newLocation(dialect);
    const { status } = await runProgram(['backup', 'backup.db'], { env: { DATABASE_URL: urlOf(location) } });
    expect(status).toBe(1);
    expect(await readFormat(location)).toEqual({ version: 0, current: false });
  });

  test('doctor passes a sound set-up', async () => {
    const { env } = await openDiscord({ dialect });
    const { status, stdout } = await runProgram(['doctor'], { env });
    expect(status).toBe(0);
    expect(stdout.match(/^\w+ +\w+/gm)).toEqual([
      'ok    Settings',
      'note  Message',
      'ok    Token',
      'ok    Database',
      'ok    Words',
      'ok    Lettered',
    ]);
    expect(existsSync(env.DATABASE_URL)).toBe(false);
  });
});

test('a copy that does not read back the same is undone', async () => {
  const { ada, database } = await openCommunity('sqlite');
  await ada.winSolo();
  const target = await openForTest(await newLocation('sqlite'));
  await target.sql("create trigger garble after insert on games begin update games set words = 'wrong'; end");
  await expect(copyDatabase(database, target, () => {})).rejects.toThrow('The copy of games differs');
  expect(Object.values(await dump(target)).flat()).toEqual([]);
});

test('doctor finds every fault in one run, and says how to mend each', async () => {
  const { env } = await openDiscord();
  const faults = {
    TIME_ZONE: 'Paris',
    DISCORD_TOKEN: 'wrong',
    DATABASE_URL: scratchFile('text'.repeat(100)),
    WORDS_FILE: scratchFile(''),
  };
  const { status, stdout } = await runProgram(['doctor'], { env: { ...env, ...faults } });
  expect(status).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^wordle-bot [\d.]+ on Node.js v/),
    expect.stringMatching(/^FAIL {2}Settings: TIME_ZONE.*such as Europe\/Paris/),
    expect.stringMatching(/^FAIL {2}Token: .*Reset the token/),
    expect.stringMatching(/^FAIL {2}Database: .*not a database.*name another database/),
    expect.stringMatching(/^FAIL {2}Words: .*is empty.*unset WORDS_FILE/),
  ]);
});
