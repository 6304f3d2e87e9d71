import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord-api-types/v10';
import pLimit from 'p-limit';
import type { CatchUp, ChannelTracker } from '../../interaction/command.js';
import { takeLease } from '../../service/leases.js';
import { listTracked, type TrackedChannel } from '../../service/outside/tracking.js';
import { ChannelReader, type ReaderTools } from './channel-reader.js';

/** Leaves most of the bot's requests a second to posts. */
const PAGES_AT_ONCE = 4;
const RETRY_MS = 5000;
const SHORTEST_ROUND_MS = 20_000;
/** On average, so that polling takes at most ten of the bot's 50 requests a second. */
const POLL_GAP_MS = 100;

/** Records the results in tracked channels: those in their past, and those that are posted or edited from now on. */
export class Tracker implements ChannelTracker {
  canRead = false;
  readonly #tools: ReaderTools;
  readonly #readers = new Map<string, ChannelReader>();
  /** The servers whose managers have not heard that their tracking is suspended. */
  readonly #untold = new Set<string>();
  #stopped = false;

  constructor(tools: Omit<ReaderTools, 'limit'>) {
    this.#tools = { ...tools, limit: pLimit(PAGES_AT_ONCE) };
  }

  /** A new gateway session replays nothing, so each tracked channel of its servers has to be caught up on. */
  async resume(serverIds: ReadonlySet<string>): Promise<void> {
    if (!this.canRead || this.#stopped) return;
    try {
      for (const { serverId, channelId } of await this.#tools.service.run(listTracked)) {
        if (serverIds.has(serverId)) this.follow(serverId, channelId);
      }
    } catch (error) {
      this.#tools.report(error);
      await sleep(RETRY_MS, null, { ref: false });
      await this.resume(serverIds);
    }
  }

  /** For a bot that hears no messages. Of all the processes that call this, one at a time reads what is new. */
  async poll(hasLeft: (server: { id: string }) => boolean): Promise<void> {
    if (!this.canRead) return;
    const { service } = this.#tools;
    const tracked = await service.run(listTracked);
    // Another process may have been the one that was told to stop.
    const ids = new Set(tracked.map(({ channelId }) => channelId));
    for (const channelId of this.#readers.keys()) if (!ids.has(channelId)) this.forget(channelId);
    const channels = tracked.filter(({ serverId }) => !hasLeft({ id: serverId }));
    const roundMs = Math.max(SHORTEST_ROUND_MS, channels.length * POLL_GAP_MS);
    if (channels.length === 0 || !(await service.run((context) => takeLease(context, 'tracked-channels', roundMs))))
      return;
    await pLimit(PAGES_AT_ONCE).map(channels, (channel) => this.#readerOf(channel).poll());
  }

  follow(serverId: string, channelId: string): CatchUp {
    return this.#readerOf({ serverId, channelId }).catchUp();
  }

  forget(channelId: string): void {
    void this.#readers.get(channelId)?.stop();
    this.#readers.delete(channelId);
  }

  /** For a bot that lacks Message Content. Each bookmark stays, so nothing is missed once it is back. */
  async suspend(): Promise<void> {
    this.canRead = false;
    for (const channelId of this.#readers.keys()) this.forget(channelId);
    for (const { serverId } of await this.#tools.service.run(listTracked)) this.#untold.add(serverId);
  }

  takeNotice(serverId: string): boolean {
    return this.#untold.delete(serverId);
  }

  /** A message in any other channel is dropped unread. */
  heard(message: APIMessage, how: 'posted' | 'edited'): void {
    this.#readers.get(message.channel_id)?.heard(message, how);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#readers.values()].map((reader) => reader.stop()));
  }

  #readerOf(channel: TrackedChannel): ChannelReader {
    const reader = this.#readers.get(channel.channelId) ?? new ChannelReader(channel, this.#tools);
    if (this.#stopped || !this.canRead) void reader.stop();
    else this.#readers.set(channel.channelId, reader);
    return reader;
  }
}
