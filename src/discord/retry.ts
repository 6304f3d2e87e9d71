import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError } from '@discordjs/rest';
import { codeOf } from '../failure.js';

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

/** False if the request fails with the one code that is no cause for alarm. */
export async function succeeds(request: Promise<unknown>, tolerated: number): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (codeOf(error) === tolerated) return false;
    throw error;
  }
}
