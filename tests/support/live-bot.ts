// The whole bot, with the real discord.js client, against the loopback Discord.
import { expect, onTestFinished } from 'vitest';
import { assembleBot } from '../../src/cli/bot.js';
import { parseConfig } from '../../src/config.js';
import { createLog } from '../../src/monitoring/log.js';
import { newLocation, urlOf } from './databases.js';
import { LoopbackDiscord, TOKEN } from './discord/loopback.js';
import { guildId, Seat, type SeatOptions } from './discord/seat.js';
import { launch } from './program.js';
import { scratchFile } from './scratch.js';

const READY = 'The commands are registered';

export async function openDiscord({ dialect = 'sqlite', words = ['edict'] } = {}) {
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
    const bot = await assembleBot(parseConfig({ ...env, ...extraEnv }), log, discord.clock);
    let stopping;
    const stop = () => (stopping ??= bot.stop());
    onTestFinished(stop);
    await Promise.race([bot.serve(), expect.poll(() => lines.join('')).toContain(READY)]);
    return { stop, log: () => lines.join('') };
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
