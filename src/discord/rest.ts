import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, DiscordAPIError, RateLimitError, REST, type RESTOptions } from '@discordjs/rest';
import { Agent } from 'undici';
import type { DiscordConfig } from '../config.js';
import { Failure, messageOf } from '../support/failure.js';
import { Holds, LONGEST_POST_WAIT_MS } from './holds.js';
import { INTERVALS } from './intervals.js';

const WEBHOOK_CONNECTIONS = 1024;
/** A token lasts 15 minutes. Using it later counts towards Discord's ban on invalid requests. */
export const TOKEN_USABLE_MS = 14 * 60_000;

function commonOptions(config: DiscordConfig, holds: Holds): Partial<RESTOptions> {
  return {
    api: config.apiUrl ?? DefaultRestOptions.api,
    // The REST client retries without a pause, so withRetries does it instead.
    retries: 0,
    handlerSweepInterval: 60_000,
    async makeRequest(url, init) {
      const { method = 'GET' } = init;
      const [path = ''] = url.split('?');
      holds.check(method, path);
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status === 429) holds.note(method, path, (name) => response.headers.get(name));
      return response;
    },
  };
}

/** The REST client forgets its token at the first 401, which Discord also gives in passing during an outage. */
class BotRest extends REST {
  onUnauthorized: (() => void) | undefined;

  override setToken(token: string | null): this {
    if (token !== null) return super.setToken(token);
    this.onUnauthorized?.();
    return this;
  }
}

interface BotRestOptions {
  holds?: Holds;
  longestWaitMs?: number;
  onUnauthorized?: () => void;
}

/** For what the bot does in its own name: registering commands and posting. Discord allows it 50 requests a second. */
export function openBotRest(
  config: DiscordConfig,
  token: string,
  { holds = new Holds(), longestWaitMs = INTERVALS.rateLimitWait, onUnauthorized }: BotRestOptions = {},
): REST {
  const rest = new BotRest({
    ...commonOptions(config, holds),
    // A post that is rate limited for long fails here, and the scheduler tries it later, so that no other post waits for it.
    rejectOnRateLimit: ({ route, retryAfter }) =>
      retryAfter > (/^\/(channels|guilds)/.test(route) ? LONGEST_POST_WAIT_MS : longestWaitMs),
  });
  rest.onUnauthorized = onUnauthorized;
  return rest.setToken(token);
}

/** For editing and following up replies. Discord exempts those from the 50 a second, but the client would not. */
export function openWebhookRest(config: DiscordConfig, holds = new Holds()): REST {
  return new REST({
    ...commonOptions(config, holds),
    // An export can take minutes to upload, so each request brings a limit of its own.
    timeout: TOKEN_USABLE_MS,
    globalRequestsPerSecond: Infinity,
    agent: new Agent({ connections: WEBHOOK_CONNECTIONS }),
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > INTERVALS.rateLimitWait,
  });
}

export const REJECTED_TOKEN =
  'Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, and put the new one in .env.';

export function unreachable(error: unknown): Failure {
  if (error instanceof RateLimitError) {
    const minutes = Math.max(Math.round(error.retryAfter / 60_000), 2);
    const hint = 'On a shared host, another bot at the same address can be the cause.';
    return new Failure(`Discord has rate limited the bot for ${minutes} more minutes. ${hint}`, { cause: error });
  }
  return new Failure(
    `Cannot reach Discord: ${messageOf(error)}. Check the network, and DISCORD_API_URL if it is set.`,
    { cause: error },
  );
}

/** Tries again after each of `pausesMs` while Discord or the network fails. Discord's refusals are final. */
export async function withRetries<T>(pausesMs: readonly number[], request: () => Promise<T>): Promise<T> {
  for (const pause of pausesMs) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof DiscordAPIError || error instanceof RateLimitError) throw error;
      await sleep(pause);
    }
  }
  return request();
}
