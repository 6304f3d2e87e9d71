// Discord's limits on what a bot does in its own name: 50 requests a second, and five posts in five seconds a channel.
const GLOBAL = { limit: 50, windowMs: 1000 };
const CHANNEL_POSTS = { limit: 5, windowMs: 5000 };

export class RateLimits {
  /** How many requests have been answered with 429. */
  refused = 0;
  #bannedUntil = 0;
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  /** Discord's firewall turns the whole address away, with no bucket and no JSON. */
  ban(seconds: number) {
    this.#bannedUntil = performance.now() + 1000 * seconds;
  }

  /** The headers of a ban's 429, while it lasts. */
  banned() {
    const seconds = Math.ceil((this.#bannedUntil - performance.now()) / 1000);
    return seconds > 0 ? { 'retry-after': String(seconds) } : undefined;
  }

  /** Counts a request. With `retryAfter`, it is over a limit. */
  count(route: string): { headers: Record<string, string>; retryAfter?: number } {
    const global = this.#use('global', GLOBAL);
    if (global.left < 0) return this.#refuse(global, { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' });
    if (!/^POST \/channels\/\d+\/messages$/.test(route)) return { headers: {} };

    const posts = this.#use(route, CHANNEL_POSTS);
    const headers = {
      'x-ratelimit-bucket': 'channel-posts',
      'x-ratelimit-limit': String(CHANNEL_POSTS.limit),
      'x-ratelimit-remaining': String(Math.max(posts.left, 0)),
      'x-ratelimit-reset-after': posts.seconds.toFixed(3),
    };
    return posts.left < 0 ? this.#refuse(posts, { ...headers, 'x-ratelimit-scope': 'user' }) : { headers };
  }

  #use(key: string, { limit, windowMs }) {
    const now = performance.now();
    if ((this.#windows.get(key)?.endsAt ?? 0) <= now) this.#windows.set(key, { used: 0, endsAt: now + windowMs });
    const window = this.#windows.get(key)!;
    return { left: limit - ++window.used, seconds: (window.endsAt - now) / 1000 };
  }

  #refuse({ seconds }, headers: Record<string, string>) {
    this.refused += 1;
    return { headers: { ...headers, 'retry-after': String(Math.ceil(seconds)) }, retryAfter: seconds };
  }
}
