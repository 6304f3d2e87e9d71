import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIALECTS, openForTest } from '../support/databases.js';
import { TOKEN } from '../support/discord/loopback.js';
import { channelId, guildId } from '../support/discord/seat.js';
import { holdLock } from '../support/hold-lock.js';
import { openDiscord } from '../support/live-bot.js';
import { MAIN, runProgram } from '../support/program.js';

const WRONG = [...'abcdefghijkl'].map((letter) => `${letter}zzzz`);

async function storedGuesses(database) {
  const games = await database.sql('select place, guesses from games');
  return new Set(games.flatMap(({ place, guesses }) => JSON.parse(guesses).map(([word]) => `${place} ${word}`)));
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test('kill -9 at random moments under load loses no answered guess', async () => {
    const { location, seat, spawnBot } = await openDiscord({ dialect });
    const answered = [];
    let channels = 0;

    // Each loop stops for good at the command that the killed bot leaves unanswered.
    async function playUntilKilled(alive) {
      while (alive()) {
        const channel = ++channels;
        const player = seat(channel, { channel });
        await player.slash('start', { mode: 'practice' });
        for (const word of WRONG.slice(0, 6)) {
          if (alive() && !(await player.guess(word)).ephemeral) answered.push(`${channelId(channel)} ${word}`);
        }
      }
    }

    for (const delay of fc.sample(fc.noBias(fc.integer({ min: 0, max: 300 })), 4)) {
      const bot = await spawnBot();
      const target = answered.length + 20;
      for (let games = 0; games < 16; games += 1) void playUntilKilled(() => !bot.child.killed);
      await expect.poll(() => answered.length).toBeGreaterThan(target);
      await sleep(delay);
      await bot.stop('SIGKILL');
    }

    const database = await openForTest(location);
    const stored = await storedGuesses(database);
    expect(answered.filter((guess) => !stored.has(guess))).toEqual([]);
    if (dialect === 'sqlite') expect(await database.sql('pragma integrity_check')).toEqual([{ integrityCheck: 'ok' }]);
  });

  test('two processes, each with a shard, share one new database', async () => {
    const { discord, location, seat, spawnBot } = await openDiscord({ dialect });
    await Promise.all(['0', '1'].map((id) => spawnBot({ SHARD_COUNT: '2', SHARD_IDS: id })));
    expect(discord.gateway.openShards).toBe(2);
    for (const guild of [1, 2]) await seat(1, { guild, channel: guild }).slash('start', { mode: 'practice' });

    // As in a rolling restart, both processes get each of this server's interactions.
    const exchanges = WRONG.map((word, n) => seat(n, { guild: 1 }).send('wordle guess', { word }));
    for (const { interaction } of exchanges.toReversed())
      discord.gateway.dispatch('INTERACTION_CREATE', interaction, guildId(2));
    const replies = await Promise.all(exchanges.map(({ answer }) => answer));
    expect(replies.filter(({ ephemeral }) => !ephemeral)).toHaveLength(6);

    const database = await openForTest(location);
    expect((await storedGuesses(database)).size).toBe(6);
    expect(await database.sql('select version from migrations where version = 1')).toHaveLength(1);
    expect(await database.sql('select id from servers where removed_at is null')).toHaveLength(2);
  });
});

test('SIGTERM finishes the commands in flight and exits 0, with no token or answer in the log', async () => {
  const { discord, ada, location, spawnBot } = await openDiscord();
  const bot = await spawnBot({ LOG_LEVEL: 'debug' });
  await ada.slash('start', { mode: 'practice' });
  const release = await holdLock(location, guildId(1));
  const inFlight = ada.guess('stain');
  const ended = bot.stop('SIGTERM');
  await expect.poll(() => discord.gateway.openShards).toBe(0);
  release();

  expect((await inFlight).text).toContain('5 guesses left.');
  const { status, stdout, stderr } = await ended;
  expect([status, stderr]).toEqual([0, '']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).level),
  ).not.toContain('error');
  expect(stdout).not.toMatch(new RegExp(`${TOKEN}|interaction-token|edict`));
});

test('a token revoked while the bot runs ends it with the cause', async () => {
  const { discord, spawnBot } = await openDiscord();
  const bot = await spawnBot();
  discord.gateway.drop(4004);
  expect(await bot.ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Discord rejected DISCORD_TOKEN.*4004.*\n$/),
  });
});

test.for([
  ['a wrong token', { DISCORD_TOKEN: 'wrong' }, () => {}, 'Discord rejected DISCORD_TOKEN'],
  ['a refused login', {}, (discord) => (discord.gateway.closeOnIdentify = 4011), 'requires more shards'],
  ['Discord out of reach', {}, (discord) => discord.stop(), 'Cannot reach Discord'],
  [
    'a server that the bot is not in',
    { DISCORD_GUILD_ID: guildId(7) },
    (discord) => discord.faults.push({ route: /^PUT/, response: [403, { code: 50001, message: 'Missing Access' }] }),
    'Invite it first: https://',
  ],
])('%s ends the start with one line', async ([, extra, arrange, cause]) => {
  const { discord, env } = await openDiscord();
  arrange(discord);
  const { status, stderr } = await runProgram(['run'], { env: { ...env, ...extra } });
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('a start loads none of the large packages that it does not need', async () => {
  const { spawnBot } = await openDiscord();
  const listLoaded = `import { createRequire } from 'node:module';
    process.on('exit', () => console.error(Object.keys(createRequire(process.execPath).cache).join()));`;
  const command = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(listLoaded)}`, MAIN];
  const { stderr } = await (await spawnBot({}, { command })).stop('SIGTERM');
  const loaded = new Set([...stderr.matchAll(/node_modules\/((?:@[^/]+\/)?[^/]+)/g)].map(([, name]) => name));
  expect(loaded).toContain('better-sqlite3');
  expect(['discord.js', 'pg', 'piscina', 'prom-client', '@napi-rs/canvas'].filter((name) => loaded.has(name))).toEqual(
    [],
  );
});
