import { RateLimitError } from '@discordjs/rest';

/** Longer than a channel's ordinary limit, of five posts in five seconds, can make one wait. */
export const LONGEST_POST_WAIT_MS = 10_000;

const EVERY_ROUTE = '*';
/** Commands and emojis have limits of their own, which Discord reports without a bucket. */
const OWN_LIMITS = /\/applications\/\d+\//;
const REPLIES = /\/(interactions|webhooks)\//;

/**
 * Remembers Discord's long rate limits, so that no request goes out against one. The REST client forgets a limit unless
 * it has used up a bucket, and each request that is refused brings a ban of the host's address nearer.
 */
export class Holds {
  /** By route, on the clock of `performance.now()`. */
  readonly #until = new Map<string, number>();
  readonly #warn: (message: string) => void;
  /** The latest route whose 429 named no bucket. */
  #suspect = '';

  constructor(warn: (message: string) => void = () => undefined) {
    this.#warn = warn;
  }

  /** Whether no request at all may be sent. */
  get isBlocked(): boolean {
    return this.#left(EVERY_ROUTE) > 0;
  }

  /** Throws if Discord has said to wait before such a request. */
  check(method: string, path: string): void {
    if (this.#until.size === 0) return;
    const retryAfter = Math.max(this.#left(EVERY_ROUTE), this.#left(`${method} ${path}`));
    if (retryAfter === 0) return;
    // The path stays out of the error, since it may hold an interaction's token.
    const unknown = { url: '', route: '', hash: '', majorParameter: '', limit: 0, sublimitTimeout: 0 };
    throw new RateLimitError({ ...unknown, method, retryAfter, timeToReset: retryAfter, global: false, scope: 'user' });
  }

  /**
   * Takes note of a 429. One that names no bucket and no scope comes from Discord's firewall, and covers every route. To
   * stop all replies is so costly that it takes two of those, on different routes.
   */
  note(method: string, path: string, header: (name: string) => unknown): void {
    const waitMs = 1000 * Number(header('retry-after'));
    if (!(waitMs > LONGEST_POST_WAIT_MS)) return;
    const now = performance.now();
    for (const [route, until] of this.#until) if (until <= now) this.#until.delete(route);
    const route = `${method} ${path}`;
    this.#until.set(route, now + waitMs);
    if (header('x-ratelimit-bucket') || header('x-ratelimit-scope') || OWN_LIMITS.test(path)) return;

    const isConfirmed = !REPLIES.test(path) || (this.#suspect !== route && this.#until.has(this.#suspect));
    this.#suspect = route;
    if (!isConfirmed || this.isBlocked) return;
    this.#until.set(EVERY_ROUTE, now + waitMs);
    this.#warn(
      `Discord has blocked this address for ${Math.ceil(waitMs / 1000)} s. The bot waits, and then goes on by itself.`,
    );
  }

  #left(route: string): number {
    const until = this.#until.get(route);
    return until === undefined ? 0 : Math.max(until - performance.now(), 0);
  }
}
