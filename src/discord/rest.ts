import { DefaultRestOptions, REST } from 'discord.js';
import type { DiscordConfig } from '../config.js';
import { Failure, messageOf } from '../failure.js';

export function apiOf({ apiUrl }: DiscordConfig): string {
  return apiUrl ?? DefaultRestOptions.api;
}

/** For what the bot does in its own name: registering commands and posting. Discord allows it 50 requests a second. */
export function openBotRest(config: DiscordConfig, token: string): REST {
  return new REST({ api: apiOf(config), retries: 0, handlerSweepInterval: 60_000 }).setToken(token);
}

/** For answering interactions, which that limit does not cover, though discord.js would apply it to edits. */
export function openInteractionRest(config: DiscordConfig): REST {
  return new REST({ api: apiOf(config), retries: 0, handlerSweepInterval: 60_000, globalRequestsPerSecond: Infinity });
}

export const REJECTED_TOKEN =
  'Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, and put the new one in .env.';

export function unreachable(error: unknown): Failure {
  return new Failure(`Cannot reach Discord: ${messageOf(error)}. Check the network, and DISCORD_API_URL if it is set.`);
}
