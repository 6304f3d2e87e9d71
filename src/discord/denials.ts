import { DiscordAPIError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Codes } from 'discord-api-types/v10';

/** Discord's codes for a lack of permission. */
export const DENIED: unknown[] = [Codes.MissingAccess, Codes.MissingPermissions];
/** Other refusals concern one message, as when its author has blocked the bot. */
const LASTING = [...DENIED, Codes.ThreadLocked, Codes.ChannelVerificationLevelTooHighForYouToGainAccess];

/**
 * Guards requests that members can cause as often as they like, such as a reaction to each typed word. Discord bans an
 * address that it refuses too often, so after a 403 the same kind of request fails for a while without being sent.
 */
export class Denials {
  readonly #rememberedMs: number;
  /** For each kind of request, the end of its queue. It resolves to the denial that stands, if any. */
  readonly #latest = new Map<string, Promise<DiscordAPIError | null>>();

  constructor(rememberedMs: number) {
    this.#rememberedMs = rememberedMs;
  }

  /** Requests of one `kind` go one at a time, as the REST client would send them anyway, so the first denial stops all. */
  guard<T>(kind: string, request: () => Promise<T>): Promise<T> {
    const before = this.#latest.get(kind) ?? Promise.resolve(null);
    const result = before.then((denial) => (denial ? Promise.reject(denial) : request()));
    const after = result.then(
      () => null,
      (error: unknown) => (error instanceof DiscordAPIError && LASTING.includes(error.code) ? error : null),
    );
    this.#latest.set(kind, after);
    void Promise.all([before, after]).then(([old, denial]) => {
      if (denial && !old) setTimeout(() => this.#latest.delete(kind), this.#rememberedMs).unref();
      if (!denial && this.#latest.get(kind) === after) this.#latest.delete(kind);
    });
    return result;
  }
}
