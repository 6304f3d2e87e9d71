import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents as Dispatch,
  GatewayIntentBits,
  Options,
  Status,
  IntentsBitField,
  type APIInteraction,
  type APIMessage,
  type GatewayMessageCreateDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { DiscordConfig } from '../../config.js';
import { codeOf, Failure } from '../../failure.js';
import type { Tracker } from '../tracking/tracker.js';
import type { TypedMessages } from '../typed-messages.js';
import type { Presence } from './presence.js';
import { apiOf, REJECTED_TOKEN, unreachable } from '../rest.js';

export interface GatewayListener {
  presence: Presence;
  tracker: Tracker;
  typed: TypedMessages;
  interaction(interaction: APIInteraction): void;
  /** Discord has closed the connection for good. */
  fatal(failure: Failure): void;
  notice(message: string): void;
  report(error: unknown): void;
}

const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: REJECTED_TOKEN,
  [GatewayCloseCodes.DisallowedIntents]: 'Message Content was switched off in the developer portal. Restart the bot.',
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected the shard. Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]: 'Discord requires more shards. Raise SHARD_COUNT, or restart without it.',
};

/** The connection over which Discord sends events. */
export class Gateway {
  readonly #client: Client;
  #fatal: Failure | undefined;
  #leaving = false;

  constructor(config: DiscordConfig, listener: GatewayListener) {
    const { sharding } = config;
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      rest: { api: apiOf(config) },
      ...(sharding ? { shards: sharding.ids, shardCount: sharding.count } : { shards: 'auto' }),
      waitGuildTimeout: 0,
      makeCache: Options.cacheWithLimits({
        UserManager: 0,
        GuildMemberManager: 0,
        MessageManager: 0,
        EntitlementManager: 0,
      }),
    });
    this.#listenToDispatches(listener);
    this.#listenToConnection(listener);
  }

  /** True while every shard can receive. The client's own isReady() stays true through a lost connection. */
  get connected(): boolean {
    const { shards } = this.#client.ws;
    return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  }

  /** Connects every shard. Discord refuses a bot that asks for messages while the portal's switch is off. */
  async connect(token: string, readsMessages: boolean): Promise<void> {
    if (readsMessages)
      this.#client.options.intents = new IntentsBitField(['Guilds', 'GuildMessages', 'MessageContent']);
    try {
      await this.#client.login(token);
    } catch (error) {
      if (codeOf(error) === DiscordjsErrorCodes.TokenInvalid) throw new Failure(REJECTED_TOKEN, { cause: error });
      throw this.#fatal ?? unreachable(error);
    }
  }

  disconnect(): Promise<void> {
    this.#leaving = true;
    return this.#client.destroy();
  }

  // Raw dispatches, because the client holds its own events back until every shard and server has arrived.
  #listenToDispatches(listener: GatewayListener): void {
    const { ws, options } = this.#client;
    const { presence, tracker, typed } = listener;
    ws.on(Dispatch.InteractionCreate, (interaction: APIInteraction) => listener.interaction(interaction));
    ws.on(Dispatch.Ready, ({ guilds }: GatewayReadyDispatchData, id) => {
      const serverIds = guilds.map((guild) => guild.id);
      presence.shardReady({ id, count: options.shardCount ?? 1 }, serverIds);
      void tracker.resume(new Set(serverIds));
    });
    ws.on(Dispatch.MessageCreate, (message: APIMessage) => tracker.heard(message, 'posted'));
    ws.on(Dispatch.MessageCreate, (message: GatewayMessageCreateDispatchData) => typed.heard(message));
    ws.on(Dispatch.MessageUpdate, (message: APIMessage) => tracker.heard(message, 'edited'));
    ws.on(Dispatch.GuildCreate, ({ id }: { id: string }, shardId) => {
      if (presence.changed(shardId, id, true)) void tracker.resume(new Set([id]));
      queueMicrotask(() => this.#evict(id));
    });
    ws.on(Dispatch.GuildDelete, ({ id, unavailable }: { id: string; unavailable?: boolean }, shardId) => {
      // With `unavailable` this is an outage, not a removal.
      if (!unavailable) presence.changed(shardId, id, false);
    });
  }

  #listenToConnection(listener: GatewayListener): void {
    // discord.js tries twice a second for as long as an outage lasts, which is worth one line in the log.
    const down = new Set<number>();
    const goDown = (shardId: number, cause = ''): void => {
      if (!down.has(shardId) && !this.#leaving && !this.#fatal)
        listener.notice(`Shard ${shardId} is reconnecting. ${cause}`.trim());
      down.add(shardId);
    };
    const comeUp = (shardId: number): void => {
      if (down.delete(shardId)) listener.notice(`Shard ${shardId} is connected again.`);
    };
    this.#client
      .on(Events.Error, (error) => listener.report(error))
      .on(Events.ShardError, (error, shardId) => goDown(shardId, error.message))
      .on(Events.ShardReconnecting, (shardId) => goDown(shardId))
      .on(Events.ShardResume, comeUp)
      .on(Events.ShardReady, comeUp)
      .on(Events.ShardDisconnect, ({ code }) => {
        const cause =
          FATAL_CLOSES[code] ?? `Discord refused the connection: ${GatewayCloseCodes[code] ?? 'no reason given'}.`;
        this.#fatal = new Failure(`${cause} (Gateway close ${code}.)`);
        listener.fatal(this.#fatal);
      });
  }

  /** An interaction carries all that the bot needs, and these caches, which take no limit, would be most of its memory. */
  #evict(guildId: string): void {
    const { guilds, channels } = this.#client;
    for (const channelId of guilds.cache.get(guildId)?.channels.cache.keys() ?? []) channels.cache.delete(channelId);
    guilds.cache.delete(guildId);
  }
}
