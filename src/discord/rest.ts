import { DefaultRestOptions, REST, type RESTOptions } from 'discord.js';
import { Agent } from 'undici';
import type { DiscordConfig } from '../config.js';
import { Failure, messageOf } from '../failure.js';

const LONGEST_WAIT_MS = 5000;
const WEBHOOK_CONNECTIONS = 128;

export function apiOf({ apiUrl }: DiscordConfig): string {
  return apiUrl ?? DefaultRestOptions.api;
}

function commonOptions(config: DiscordConfig): Partial<RESTOptions> {
  // discord.js retries without a pause, so withRetries does it instead.
  return { api: apiOf(config), retries: 0, handlerSweepInterval: 60_000 };
}

/** For what the bot does in its own name: registering commands and posting. Discord allows it 50 requests a second. */
export function openBotRest(config: DiscordConfig, token: string): REST {
  return new REST({
    ...commonOptions(config),
    // A post that Discord holds back for long is tried again later, and keeps no other waiting.
    rejectOnRateLimit: ({ route, retryAfter }) => route.startsWith('/channels') && retryAfter > LONGEST_WAIT_MS,
  }).setToken(token);
}

/** For what follows an interaction's first answer. That limit does not cover it, though discord.js would apply it. */
export function openWebhookRest(config: DiscordConfig): REST {
  const agent = new Agent({ connections: WEBHOOK_CONNECTIONS });
  return new REST({ ...commonOptions(config), globalRequestsPerSecond: Infinity, agent });
}

export const REJECTED_TOKEN =
  'Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, and put the new one in .env.';

export function unreachable(error: unknown): Failure {
  return new Failure(
    `Cannot reach Discord: ${messageOf(error)}. Check the network, and DISCORD_API_URL if it is set.`,
    { cause: error },
  );
}
