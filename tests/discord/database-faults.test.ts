import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { askPostgres, DIALECTS, openForTest, POSTGRES_URL } from '../support/databases.js';
import { guildId } from '../support/discord/seat.js';
import { freePort } from '../support/free-port.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';

const APOLOGY = { ephemeral: true, text: expect.stringContaining('something went wrong on my side') };

describe.for(DIALECTS)('on %s', (dialect) => {
  test('while the database is slow, commands are acknowledged in time and keep their visibility', async () => {
    const { ada, ben, location, startBot } = await openDiscord({ dialect, intervals: { deferAfter: 200 } });
    await startBot();
    const board = await ada.slash('start');

    const release = await holdLock(location, guildId(1));
    const exchanges = [
      ada.send('wordle guess', { word: 'stain' }),
      ben.send('wordle guess', { word: 'no' }),
      ben.send('wordle solo', { word: 'light' }),
    ];
    expect((await ada.press(board, 'Guess')).kind).toBe('modal');
    await expect.poll(() => exchanges.map(({ deferred }) => deferred)).toEqual([true, true, true]);
    release();

    expect(await Promise.all(exchanges.map(({ answer }) => answer))).toMatchObject([
      { ephemeral: false, text: expect.stringContaining('5 guesses left.') },
      { ephemeral: true, text: 'Your guess must be 5 letters long.' },
      { ephemeral: true, text: expect.stringContaining('Solo Wordle') },
    ]);
  });

  test('a failure halfway gets a private apology, writes nothing, and is logged without the word', async () => {
    const { ada, location, startBot } = await openDiscord({ dialect });
    const bot = await startBot();
    const database = await openForTest(location);
    await ada.slash('start');
    await database.sql('alter table standings rename to mislaid');
    expect(await ada.guess('edict')).toMatchObject(APOLOGY);
    expect(bot.log()).toMatch(/"level":"error".*standings/);
    expect(bot.log()).not.toContain('edict');

    await database.sql('alter table mislaid rename to standings');
    expect((await ada.slash('board')).text).toContain('6 guesses');
    expect((await ada.guess('edict')).text).toContain('streak is at 1 day');
  });
});

test.runIf(POSTGRES_URL)('on PostgreSQL, a server that is held up holds no other up', async () => {
  const { location, seat, startBot } = await openDiscord({ dialect: 'postgres' });
  await startBot();
  const release = await holdLock(location, guildId(1));
  const waiting = Array.from({ length: 20 }, (_, member) => seat(member).slash('streaks'));
  expect((await seat(99, { guild: 2, channel: 2 }).slash('start')).text).toContain('Daily Wordle');
  release();
  expect((await Promise.all(waiting)).filter(({ text }) => text.startsWith('Server streak'))).toHaveLength(20);
});

test.runIf(POSTGRES_URL)('a lost PostgreSQL connection gets a private apology, and needs no restart', async () => {
  const { ada, location, startBot } = await openDiscord({ dialect: 'postgres', intervals: { deferAfter: 500 } });
  await startBot();
  await ada.slash('start');
  const name = new URL(location.url).pathname.slice(1);

  await holdLock(location, guildId(1));
  const interrupted = ada.send('wordle guess', { word: 'stain' });
  await expect.poll(() => interrupted.deferred).toBe(true);
  await askPostgres(`alter database ${name} allow_connections false`);
  // The waiter first, or it would get the lock from the holder's end and finish.
  for (const which of ["wait_event = 'advisory'", 'true']) {
    await askPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}' and ${which}`,
    );
  }
  expect(await interrupted.answer).toMatchObject(APOLOGY);
  expect(await ada.guess('light')).toMatchObject(APOLOGY);

  await askPostgres(`alter database ${name} allow_connections true`);
  expect((await ada.guess('stain')).text).toContain('5 guesses left.');
});

test.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'a disk that takes no more fails commands, until it does',
  async () => {
    const { ada, location, spawnBot } = await openDiscord();
    const bot = await spawnBot();
    const limitFileSize = (limit) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${limit}:`]);
    await ada.slash('start', { mode: 'practice' });
    limitFileSize(statSync(`${location.path}-wal`).size);
    expect(await ada.guess('stain')).toMatchObject(APOLOGY);
    limitFileSize('unlimited');
    expect((await ada.guess('stain')).text).toContain('5 guesses left.');
  },
);

test('the health route tells the truth about the database and the gateway, and metrics count commands', async () => {
  const { discord, ada, location, startBot } = await openDiscord({ intervals: { reconnect: 500 } });
  const port = await freePort();
  await startBot(undefined, { METRICS_PORT: String(port) });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = () => get('/health').then(async (response) => [response.status, await response.json()]);
  await expect.poll(health).toEqual([200, { gateway: true, database: true }]);

  await ada.slash('start');
  await expect
    .poll(async () => (await get('/metrics')).text())
    .toContain('wordle_interactions_total{route="wordle start",outcome="answered"} 1');

  const release = await holdLock(location, guildId(1));
  expect(await health()).toEqual([503, { gateway: true, database: false }]);
  release();
  discord.gateway.drop();
  await expect.poll(health).toEqual([503, { gateway: false, database: true }]);
  await expect.poll(health).toEqual([200, { gateway: true, database: true }]);
});
