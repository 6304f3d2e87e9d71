// The whole bot, against the loopback Discord.
import { expect, onTestFinished } from 'vitest';
import { assembleBot } from '../../src/cli/bot.js';
import { parseConfig } from '../../src/config.js';
import { INTERVALS, type Intervals } from '../../src/discord/intervals.js';
import { createLog } from '../../src/monitoring/log.js';
import { newLocation, urlOf } from './databases.js';
import { LoopbackDiscord, TOKEN } from './discord/loopback.js';
import { guildId, Seat, type SeatOptions } from './discord/seat.js';
import { launch } from './program.js';
import { scratchFile } from './scratch.js';

const READY = 'The commands are registered';

/** A test that waits for a deferral shortens that interval itself, since the others expect replies without one. */
const QUICK: Intervals = {
  ...INTERVALS,
  stopGrace: 10,
  postRetries: [5, 5, 5],
  tokenCheck: 50,
  reconnect: 50,
  loginGap: 200,
  poll: 100,
  serverListPage: 200,
};

export async function openDiscord({ dialect = 'sqlite', words = ['edict'], intervals = {} } = {}) {
  const discord = await LoopbackDiscord.start([guildId(1), guildId(2)]);
  const location = await newLocation(dialect);
  onTestFinished(() => {
    discord.stop();
    expect(discord.violations).toEqual([]);
  });
  const env = {
    DISCORD_TOKEN: TOKEN,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: urlOf(location),
    WORDS_FILE: scratchFile(words.join('\n')),
  };
  const seat = (member: number, options?: SeatOptions) => new Seat(discord, member, options);

  /** Starts the bot within the test's process, on a clock that stands at `at`, or on a given one. */
  async function startBot(at: string | (() => number) = '2027-01-10T12:00:00Z', extraEnv = {}) {
    discord.clock = typeof at === 'string' ? () => Date.parse(at) : at;
    const lines: string[] = [];
    const log = createLog('debug', [], { write: (line) => void lines.push(line) });
    const bot = await assembleBot(parseConfig({ ...env, ...extraEnv }), log, discord.clock, { ...QUICK, ...intervals });
    let stopping;
    const stop = () => (stopping ??= bot.stop());
    onTestFinished(stop);
    const serving = bot.serve();
    await Promise.race([serving, expect.poll(() => lines.join('')).toContain(READY)]);
    return { serving, stop, log: () => lines.join('') };
  }

  /** Starts `wordle-bot run` in a process of its own, on the real clock. */
  async function spawnBot(extraEnv = {}, options = {}) {
    const bot = launch(['run'], { env: { ...env, ...extraEnv }, ...options });
    await expect.poll(() => bot.output.stdout + bot.output.stderr).toContain(READY);
    return bot;
  }

  return {
    discord,
    location,
    env,
    seat,
    startBot,
    spawnBot,
    ada: seat(1),
    ben: seat(2),
    boss: seat(9, { admin: true }),
  };
}
