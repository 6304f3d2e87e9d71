import { setTimeout as sleep } from 'node:timers/promises';
import { loadConfig, requireToken, type Config } from '../config.js';
import { createLog, standardOutput } from '../monitoring/log.js';
import { warn } from './exit.js';

/** The wait for a clean stop: longer than a transaction waits for a lock, but over before a service manager kills. */
const STOP_DEADLINE_MS = 25_000;

function stopSignal(): Promise<void> {
  // The listeners stay attached: under npm a Ctrl-C arrives twice, and the second would otherwise kill the process.
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

export async function run(config: Config = loadConfig(warn)): Promise<void> {
  const log = createLog(config.logLevel, [requireToken(config.discord)], standardOutput());
  const stopped = stopSignal();
  const { assembleBot } = await import('./bot.js');
  // An upgrade can be long, or wait for another's, and one that is cut short is undone.
  const bot = await Promise.race([assembleBot(config, log, () => Date.now()), stopped.then(() => null)]);
  if (!bot) {
    log.info('Stopped during the start. An unfinished upgrade is undone, and the next start does it again.');
    process.exit(0);
  }
  try {
    await Promise.race([bot.serve(), stopped]);
    log.info('Stopping, once the commands in flight are answered.');
  } finally {
    await Promise.race([bot.stop(), sleep(STOP_DEADLINE_MS)]);
  }
  // The Discord libraries may still hold a timer or an idle socket.
  process.exit(0);
}

const NO_TOKEN = `There is no DISCORD_TOKEN yet. To put the bot on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Save DISCORD_TOKEN=<the token> in a file named .env, and run npm start again.
Meanwhile, here is the same game in your terminal.
`;

/** What `npm start` does: runs the bot, or without a token opens the terminal chat. */
export async function start(): Promise<void> {
  const config = loadConfig(warn);
  if (config.discord.token) return run(config);
  console.log(NO_TOKEN);
  return (await import('./chat.js')).chat(config);
}
