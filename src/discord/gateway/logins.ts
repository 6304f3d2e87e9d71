import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { Routes, type APIGatewayBotInfo, type APIGatewaySessionStartLimit } from 'discord-api-types/v10';
import pLimit, { type LimitFunction } from 'p-limit';
import { MINUTE } from '../../game/calendar.js';
import { withRetries } from '../rest.js';

/** At this pace, a shard that loses every session spends 288 of the day's 1,000 logins. */
const LONGEST_BACK_OFF_MS = 5 * MINUTE;
const BACK_OFF_RESET_MS = 30 * MINUTE;
const PAUSES_MS = [200, 1000];

export interface LoginTools {
  rest: REST;
  gapMs: number;
  /** Reserves the next login among all processes, and returns the wait for it. Null if this process has every shard. */
  reserve: ((name: string, lengthMs: number) => Promise<number>) | null;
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
export function backOffAfter(logins: number, gapMs: number): number {
  return Math.min(gapMs * 2 ** (logins - 1), LONGEST_BACK_OFF_MS);
}

/** Spaces logins, since Discord refuses those that crowd each other and resets a token that runs out of them. */
export class Logins {
  readonly #concurrency: number;
  readonly #tools: LoginTools;
  readonly #buckets = new Map<number, { oneAtATime: LimitFunction; freeAt: number }>();
  readonly #recent = new Map<number, { logins: number; lastAt: number }>();

  constructor(concurrency: number, tools: LoginTools) {
    this.#concurrency = concurrency;
    this.#tools = tools;
  }

  count(shardId: number): void {
    const now = performance.now();
    const recent = this.#recent.get(shardId);
    const earlier = recent && now - recent.lastAt < BACK_OFF_RESET_MS ? recent.logins : 0;
    this.#recent.set(shardId, { logins: earlier + 1, lastAt: now });
  }

  async waitToLogIn(shardId: number, signal: AbortSignal): Promise<void> {
    const { gapMs } = this.#tools;
    const wait = (ms: number): Promise<unknown> => sleep(Math.max(ms, 0), null, { signal });
    const recent = this.#recent.get(shardId);
    const backOff = recent ? recent.lastAt + backOffAfter(recent.logins, gapMs) - performance.now() : 0;
    if (backOff > gapMs)
      this.#tools.notice(`Shard ${shardId} keeps losing its session. It logs in in ${Math.ceil(backOff / 1000)} s.`);
    await wait(backOff);

    const key = shardId % this.#concurrency;
    const bucket = this.#buckets.get(key) ?? { oneAtATime: pLimit(1), freeAt: 0 };
    this.#buckets.set(key, bucket);
    await bucket.oneAtATime(async () => {
      await wait(bucket.freeAt - performance.now());
      // `Gateway.open` has already checked the allowance for each shard's first login.
      if (recent) await this.#waitForAllowance(wait);
      await wait((await this.#tools.reserve?.(`login:${key}`, gapMs)) ?? 0);
      bucket.freeAt = performance.now() + gapMs;
    });
  }

  async #waitForAllowance(wait: (ms: number) => Promise<unknown>): Promise<void> {
    const { session_start_limit: limit } = await askGateway(this.#tools.rest);
    // Each of the other buckets may be about to spend a login too.
    if (limit.remaining > this.#concurrency) return;
    this.#tools.notice(describeShortage(limit));
    await wait(limit.reset_after);
  }
}
