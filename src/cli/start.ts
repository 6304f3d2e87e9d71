import { loadConfig } from '../config.js';
import { warn } from './exit.js';

const NO_TOKEN = `There is no DISCORD_TOKEN yet. To put the bot on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Save DISCORD_TOKEN=<the token> in a file named .env, and run npm start again.
Meanwhile, here is the same game in your terminal.
`;

/** What `npm start` does: runs the bot, or without a token opens the terminal chat. */
export async function start(): Promise<void> {
  const config = loadConfig(warn);
  if (config.discord.token) return (await import('./run.js')).run(config);
  console.log(NO_TOKEN);
  return (await import('./chat.js')).chat(config);
}
