import { setTimeout as sleep } from 'node:timers/promises';
import { loadConfig, requireToken, type Config } from '../config.js';
import { createLog, standardOutput } from '../monitoring/log.js';
import { warn } from './exit.js';

/** Longer than a transaction waits for a lock, and shorter than a service manager waits before it kills. */
const STOP_DEADLINE_MS = 25_000;

function stopSignal(): Promise<void> {
  // They stay attached, since npm passes on a Ctrl-C that the terminal has already delivered.
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

export async function run(config: Config = loadConfig(warn)): Promise<void> {
  const log = createLog(config.logLevel, [requireToken(config.discord)], standardOutput());
  const stopped = stopSignal();
  const { assembleBot } = await import('./bot.js');
  const bot = await assembleBot(config, log, () => Date.now());
  try {
    await Promise.race([bot.serve(), stopped]);
    log.info('Stopping, once the commands in flight are answered.');
  } finally {
    await Promise.race([bot.stop(), sleep(STOP_DEADLINE_MS)]);
  }
  // discord.js may still hold a timer or an idle socket.
  process.exit(0);
}
