import { setTimeout as sleep } from 'node:timers/promises';
import type { FetchingStrategyOptions, SessionInfo } from '@discordjs/ws';
import {
  GatewayCloseCodes as Closes,
  GatewayIntentBits as Intents,
  type GatewayDispatchPayload,
} from 'discord-api-types/v10';
import { Failure, messageOf } from '../../support/failure.js';
import type { Intervals } from '../intervals.js';
import { REJECTED_TOKEN } from '../rest.js';
import { Connection, type Ending } from './connection.js';
import type { Logins } from './logins.js';

export interface ShardListener {
  up(): void;
  dispatch(payload: GatewayDispatchPayload): void;
  notice(message: string): void;
  /** Discord no longer allows Message Content, so the shard goes on without messages. */
  contentLost(): void;
}

const LONGEST_PAUSE_MS = 20_000;
/** After so many failures in a row, a session is resumed at the main URL. */
const TRIES_AT_RESUME_URL = 2;
/** About two minutes, so that a short outage costs no login and no events. */
const TRIES_TO_RESUME = 10;

const FATAL_CLOSES: Partial<Record<number, string>> = {
  [Closes.AuthenticationFailed]: REJECTED_TOKEN,
  [Closes.DisallowedIntents]: 'Discord does not allow this bot the Guilds intent.',
  [Closes.InvalidShard]: 'Discord rejected the shard. Check SHARD_COUNT and SHARD_IDS.',
  [Closes.ShardingRequired]: 'Discord requires more shards. Raise SHARD_COUNT, or restart without it.',
  [Closes.InvalidAPIVersion]: 'Discord no longer speaks this version of its gateway. Upgrade the bot.',
  [Closes.InvalidIntents]: 'Discord rejected the intents. Upgrade the bot.',
};

/** Keeps one shard connected: resumes where it can, logs in where it must, and waits longer after each failure. */
export class Shard {
  connected = false;
  readonly #id: number;
  #options: FetchingStrategyOptions;
  readonly #logins: Logins;
  readonly #intervals: Intervals;
  readonly #listener: ShardListener;
  readonly #stopping = new AbortController();
  #connection: Connection | undefined;
  #failures = 0;
  #isKnownDown = false;

  constructor(
    id: number,
    options: FetchingStrategyOptions,
    logins: Logins,
    intervals: Intervals,
    listener: ShardListener,
  ) {
    this.#id = id;
    this.#options = options;
    this.#logins = logins;
    this.#intervals = intervals;
    this.#listener = listener;
  }

  /** Resolves once stopped, and rejects if Discord closes the connection for good. */
  async run(): Promise<void> {
    const { signal } = this.#stopping;
    let session: SessionInfo | null = null;
    for (;;) {
      const ending: Ending = await this.#connect(session).catch((error: unknown) => ({
        code: null,
        cause: messageOf(error),
        session: null,
      }));
      this.connected = false;
      if (signal.aborted) return;
      if (ending.code === Closes.DisallowedIntents && this.#options.intents !== Intents.Guilds) {
        this.#options = { ...this.#options, intents: Intents.Guilds };
        this.#listener.contentLost();
        session = null;
        continue;
      }
      const fatal = FATAL_CLOSES[ending.code ?? 0];
      if (fatal) throw new Failure(`${fatal} (Gateway close ${String(ending.code)}.)`);

      // Only an outage's first failure is logged.
      if (!this.#isKnownDown) this.#listener.notice(`Shard ${this.#id} is reconnecting. ${ending.cause ?? ''}`.trim());
      this.#isKnownDown = true;
      session = ending.session && this.#nextTryAt(ending.session);
      const pause = Math.min(this.#intervals.reconnect * 2 ** this.#failures++, LONGEST_PAUSE_MS);
      await sleep(pause, null, { signal }).catch(() => undefined);
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#connection?.close();
  }

  #nextTryAt(session: SessionInfo): SessionInfo | null {
    if (this.#failures < TRIES_AT_RESUME_URL) return session;
    if (this.#failures >= TRIES_TO_RESUME) return null;
    return { ...session, resumeURL: this.#options.gatewayInformation.url };
  }

  async #connect(session: SessionInfo | null): Promise<Ending> {
    const { signal } = this.#stopping;
    if (!session) await this.#logins.waitToLogIn(this.#id, signal);
    signal.throwIfAborted();
    this.#connection = new Connection(this.#id, this.#options, session, this.#intervals.sessionSetUp, {
      loggingIn: () => this.#logins.count(this.#id),
      dispatch: (payload) => this.#listener.dispatch(payload),
      up: () => {
        if (this.#isKnownDown) this.#listener.notice(`Shard ${this.#id} is connected again.`);
        this.connected = true;
        this.#isKnownDown = false;
        this.#failures = 0;
        this.#listener.up();
      },
    });
    return this.#connection.ended;
  }
}
