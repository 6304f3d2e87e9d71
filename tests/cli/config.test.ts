import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadConfig, parseConfig } from '../../src/config.js';
import { runProgram } from '../support/program.js';
import { scratchFile } from '../support/scratch.js';

const CLEAN = 'TIME_ZONE=Asia/Tokyo\nDISCORD_TOKEN=\n';

/** The settings and warnings that a `.env` gives, whatever the environment of the tests holds. */
function load(content: string | Buffer) {
  const before = process.cwd();
  process.chdir(dirname(scratchFile(content, '.env')));
  onTestFinished(() => process.chdir(before));
  for (const name of ['TIME_ZONE', 'WORDS_FILE', 'DISCORD_TOKEN']) vi.stubEnv(name, undefined);
  const warnings: string[] = [];
  return { config: loadConfig((warning) => warnings.push(warning)), warnings };
}

test.for(
  Object.entries({
    'CRLF and a byte-order mark': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
    'other capitals': 'time_zone=ASIA/TOKYO',
    'padding, quotes and comments': '\n# ours\n  export TIME_ZONE = "Asia/Tokyo"  # home\n',
    duplicates: `TIME_ZONE=UTC\n${CLEAN}TIME_ZONE=\n`,
  }),
)('a .env with %s reads like a clean one', ([, content]) => {
  expect(load(content)).toMatchObject({
    warnings: [],
    config: { timeZone: 'Asia/Tokyo', discord: { token: undefined } },
  });
});

test('the environment wins, and an unusable line is reported by number but not shown', async () => {
  const cwd = dirname(scratchFile(`${CLEAN}my.pasted.token`, '.env'));
  const env = { TIME_ZONE: 'Europe/Paris' };
  expect(await runProgram(['chat'], { cwd, env, input: '/wordle-admin settings' })).toMatchObject({
    stderr: '.env, line 3: expected NAME=value. Skipped.\n',
    stdout: expect.stringContaining('Time zone: Europe/Paris\n'),
  });
});

test('a quoted Windows path keeps its backslashes, and a mistaken name is pointed out', () => {
  const { config, warnings } = load('TIMEZONE=UTC\nWORDS_FILE="C:\\new\\räkor.txt"');
  expect(warnings).toEqual([expect.stringContaining('Did you mean TIME_ZONE?')]);
  expect(config.wordFiles.answers).toContain('C:\\new\\räkor.txt');
});

test('shards are listed or ranged, and metrics stay on loopback unless told otherwise', () => {
  expect(parseConfig({ SHARD_COUNT: '8', SHARD_IDS: '0-2, 7' }).discord.sharding).toEqual({
    count: 8,
    ids: [0, 1, 2, 7],
  });
  expect(parseConfig({ SHARD_COUNT: '2' }).discord.sharding).toEqual({ count: 2, ids: [0, 1] });
  expect(parseConfig({ METRICS_PORT: '9464' }).metrics).toEqual({ host: '127.0.0.1', port: 9464 });
  expect(parseConfig({ METRICS_PORT: '9464', METRICS_HOST: '::' }).metrics.host).toBe('::');
});

test.for([
  [{ SHARD_IDS: '0' }, 'needs SHARD_COUNT'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '2' }, 'from 0 to 1'],
  [{ SHARD_COUNT: '4', SHARD_IDS: '3-1' }, 'not like 0-3'],
  [{ METRICS_PORT: 'http' }, 'METRICS_PORT must be'],
  [{ DATABASE_URL: 'mysql://root:hunter2@db/x' }, 'not a mysql:// URL.'],
  [
    { DATABASE_URL: '"postgres://bot:hunter2@db/x"' },
    /^DATABASE_URL must start with postgres:\/\/, and have no quotes\.$/,
  ],
  [{ DISCORD_GUILD_ID: 'My server' }, 'Copy Server ID'],
  [{ DISCORD_API_URL: 'proxy' }, 'DISCORD_API_URL must be'],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be'],
])('%j is refused', ([env, cause]) => {
  expect(() => parseConfig(env)).toThrow(cause);
});
