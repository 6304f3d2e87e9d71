import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord.js';
import pLimit from 'p-limit';
import type { CatchUp, ChannelTracker } from '../../interaction/command.js';
import { listTracked } from '../../service/outside/tracking.js';
import { ChannelReader, type ReaderTools } from './channel-reader.js';

/** Leaves most of the bot's requests a second to posts. */
const PAGES_AT_ONCE = 4;
const RETRY_MS = 5000;

/** Records the results in tracked channels: those in their past, and those that are posted or edited from now on. */
export class Tracker implements ChannelTracker {
  canRead = false;
  readonly #tools: ReaderTools;
  readonly #readers = new Map<string, ChannelReader>();
  #stopped = false;

  constructor(tools: Omit<ReaderTools, 'inTurn'>) {
    this.#tools = { ...tools, inTurn: pLimit(PAGES_AT_ONCE) };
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

  follow(serverId: string, channelId: string): CatchUp {
    const reader = this.#readers.get(channelId) ?? new ChannelReader({ serverId, channelId }, this.#tools);
    if (this.#stopped) void reader.stop();
    else this.#readers.set(channelId, reader);
    return reader.catchUp();
  }

  forget(channelId: string): void {
    void this.#readers.get(channelId)?.stop();
    this.#readers.delete(channelId);
  }

  /** A message in any other channel is dropped unread. */
  heard(message: APIMessage, how: 'posted' | 'edited'): void {
    this.#readers.get(message.channel_id)?.heard(message, how);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#readers.values()].map((reader) => reader.stop()));
  }
}
