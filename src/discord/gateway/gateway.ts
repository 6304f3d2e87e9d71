import type { REST } from '@discordjs/rest';
import { DefaultWebSocketManagerOptions } from '@discordjs/ws';
import {
  GatewayDispatchEvents as Dispatch,
  GatewayIntentBits as Intents,
  type APIInteraction,
  type GatewayDispatchPayload,
} from 'discord-api-types/v10';
import type { Sharding } from '../../config.js';
import type { GameService } from '../../service/game-service.js';
import { reserveLease } from '../../service/leases.js';
import { Failure } from '../../support/failure.js';
import type { Application } from '../application.js';
import type { Arrivals } from '../arrivals.js';
import type { Transport } from '../interactions.js';
import type { Intervals } from '../intervals.js';
import type { Presence } from '../presence.js';
import { unreachable } from '../rest.js';
import type { Tracker } from '../tracking/tracker.js';
import type { TypedMessages } from '../typed-messages.js';
import { askGateway, describeShortage, Logins } from './logins.js';
import { Shard } from './shard.js';

interface GatewayTools {
  rest: REST;
  service: GameService;
  intervals: Intervals;
  presence: Presence;
  arrivals: Arrivals;
  tracker: Tracker;
  typed: TypedMessages;
  interaction: (interaction: APIInteraction) => Promise<void>;
  /** Discord has closed the connection for good. */
  fatal: (failure: unknown) => void;
  contentLost: () => void;
  notice: (message: string) => void;
  report(error: unknown): void;
}

/** The connections over which Discord sends events. */
export class Gateway implements Transport {
  readonly #token: string;
  readonly #sharding: Sharding | null;
  readonly #tools: GatewayTools;
  readonly #shards: Shard[] = [];
  #closed = false;

  constructor(token: string, sharding: Sharding | null, tools: GatewayTools) {
    this.#token = token;
    this.#sharding = sharding;
    this.#tools = tools;
  }

  get isOpen(): boolean {
    return this.#shards.length > 0 && this.#shards.every(({ connected }) => connected);
  }

  async open({ readsMessages }: Application): Promise<void> {
    const { rest, service, intervals, notice, fatal, contentLost } = this.#tools;
    const gatewayInformation = await askGateway(rest).catch((error: unknown) => Promise.reject(unreachable(error)));
    const { shards: advised, session_start_limit: limit } = gatewayInformation;
    const { count, ids } = this.#sharding ?? { count: advised, ids: [...Array(advised).keys()] };
    if (limit.remaining < ids.length)
      throw new Failure(`${describeShortage(limit)} Start the bot then, and look for whatever kept restarting it.`);
    if (this.#closed) return;

    const logins = new Logins(limit.max_concurrency, {
      rest,
      notice,
      gapMs: intervals.loginGap,
      reserve: ids.length < count ? (name, ms) => service.run((context) => reserveLease(context, name, ms)) : null,
    });
    // Discord refuses a bot that asks for messages while the portal's switch is off.
    const intents = [Intents.Guilds, ...(readsMessages ? [Intents.GuildMessages, Intents.MessageContent] : [])];
    const options = {
      ...DefaultWebSocketManagerOptions,
      token: this.#token,
      intents: intents.reduce((all, intent) => all | intent),
      gatewayInformation,
      shardCount: count,
    };
    const connect = (id: number): Promise<void> =>
      new Promise((up) => {
        const shard = new Shard(id, options, logins, intervals, {
          up,
          notice,
          contentLost,
          dispatch: (payload) => {
            try {
              this.#dispatch(payload, { id, count });
            } catch (cause) {
              this.#tools.report(new Error(`Skipped a ${payload.t} event. ${String(cause)}`, { cause }));
            }
          },
        });
        this.#shards.push(shard);
        shard.run().catch(fatal);
      });
    await Promise.all(ids.map(connect));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#shards.map((shard) => shard.stop()));
  }

  #dispatch(payload: GatewayDispatchPayload, shard: { id: number; count: number }): void {
    const { presence, arrivals, tracker, typed } = this.#tools;
    switch (payload.t) {
      case Dispatch.InteractionCreate:
        void this.#tools.interaction(payload.d);
        break;
      case Dispatch.MessageCreate:
        tracker.heard(payload.d, 'posted');
        typed.heard(payload.d);
        break;
      case Dispatch.MessageUpdate:
        tracker.heard(payload.d, 'edited');
        break;
      case Dispatch.Ready: {
        const serverIds = payload.d.guilds.map(({ id }) => id);
        presence.shardReady(shard, serverIds);
        void tracker.resume(new Set(serverIds));
        break;
      }
      case Dispatch.GuildCreate:
        if (presence.changed(shard.id, payload.d.id, true)) void tracker.resume(new Set([payload.d.id]));
        arrivals.described(payload.d);
        break;
      case Dispatch.GuildDelete:
        // With `unavailable` this is an outage, not a removal.
        if (!payload.d.unavailable) presence.changed(shard.id, payload.d.id, false);
        break;
      default:
    }
  }
}
