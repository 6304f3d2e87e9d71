import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { Routes, type APIGatewayBotInfo, type APIGatewaySessionStartLimit } from 'discord-api-types/v10';
import pLimit, { type LimitFunction } from 'p-limit';
import { MINUTE } from '../../game/calendar.js';
import { withRetries } from '../retry.js';

/** Discord allows a bucket one login in five seconds. The rest is for the time that a connection takes. */
const TURN_MS = 5500;
/** A shard that never gets to stay spends 288 of the day's 1,000 logins. */
const LONGEST_BACK_OFF_MS = 5 * MINUTE;
const FORGIVEN_AFTER_MS = 30 * MINUTE;
const PAUSES_MS = [200, 1000];

export interface LoginTools {
  rest: REST;
  /** Books the next turn among all processes, and returns the wait for it. Null if this process has every shard. */
  bookTurn: ((name: string, lengthMs: number) => Promise<number>) | null;
  notice(message: string): void;
}

export function askGateway(rest: REST): Promise<APIGatewayBotInfo> {
  return withRetries(PAUSES_MS, () => rest.get(Routes.gatewayBot())) as Promise<APIGatewayBotInfo>;
}

export function describeShortage({ remaining, total, reset_after: wait }: APIGatewaySessionStartLimit): string {
  const when = new Date(Date.now() + wait).toISOString().slice(0, 16).replace('T', ' ');
  return `Discord allows ${total} logins a day, and this bot has ${remaining} left. They return at ${when} UTC, in ${Math.ceil(wait / MINUTE)} minutes.`;
}

/** The least time from a shard's last login to its next, after so many in short order. */
export function backOffAfter(logins: number): number {
  return Math.min(TURN_MS * 2 ** (logins - 1), LONGEST_BACK_OFF_MS);
}

/** Spaces logins, since Discord refuses those that crowd each other and resets a token that runs out of them. */
export class Logins {
  readonly #concurrency: number;
  readonly #tools: LoginTools;
  readonly #buckets = new Map<number, { inLine: LimitFunction; freeAt: number }>();
  readonly #recent = new Map<number, { logins: number; lastAt: number }>();

  constructor(concurrency: number, tools: LoginTools) {
    this.#concurrency = concurrency;
    this.#tools = tools;
  }

  count(shardId: number): void {
    const now = performance.now();
    const recent = this.#recent.get(shardId);
    const earlier = recent && now - recent.lastAt < FORGIVEN_AFTER_MS ? recent.logins : 0;
    this.#recent.set(shardId, { logins: earlier + 1, lastAt: now });
  }

  async waitForTurn(shardId: number, signal: AbortSignal): Promise<void> {
    const wait = (ms: number): Promise<unknown> => sleep(Math.max(ms, 0), null, { signal });
    const recent = this.#recent.get(shardId);
    const backOff = recent ? recent.lastAt + backOffAfter(recent.logins) - performance.now() : 0;
    if (backOff > TURN_MS)
      this.#tools.notice(`Shard ${shardId} keeps losing its session. It logs in in ${Math.ceil(backOff / 1000)} s.`);
    await wait(backOff);

    const key = shardId % this.#concurrency;
    const bucket = this.#buckets.get(key) ?? { inLine: pLimit(1), freeAt: 0 };
    this.#buckets.set(key, bucket);
    await bucket.inLine(async () => {
      await wait(bucket.freeAt - performance.now());
      // The start has made sure of each shard's first login.
      if (recent) await this.#waitForAllowance(wait);
      await wait((await this.#tools.bookTurn?.(`login:${key}`, TURN_MS)) ?? 0);
      bucket.freeAt = performance.now() + TURN_MS;
    });
  }

  async #waitForAllowance(wait: (ms: number) => Promise<unknown>): Promise<void> {
    const { session_start_limit: limit } = await askGateway(this.#tools.rest);
    // Every bucket may be about to spend one.
    if (limit.remaining > this.#concurrency) return;
    this.#tools.notice(describeShortage(limit));
    await wait(limit.reset_after);
  }
}
