import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError } from 'discord.js';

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
