import type { GameService } from '../../service/game-service.js';
import { findPresenceChanges, notePresence } from '../../service/server/retention.js';

/** Tracks which servers the bot is in, on this process's shards, and tells the service when that changes. */
export class Presence {
  readonly #service: GameService;
  readonly #report: (error: unknown) => void;
  readonly #serversByShard = new Map<number, Set<string>>();
  #shardCount = 1;
  #recording: Promise<void> = Promise.resolve();

  constructor(service: GameService, report: (error: unknown) => void) {
    this.#service = service;
    this.#report = report;
  }

  /** A new session lists all of its shard's servers, those in an outage too. */
  shardReady(shard: { id: number; count: number }, serverIds: readonly string[]): void {
    const present = new Set(serverIds);
    this.#shardCount = shard.count;
    this.#serversByShard.set(shard.id, present);
    this.#record(async () => {
      for (const id of await this.#service.run((context) => findPresenceChanges(context, shard, present))) {
        await this.#service.run((context) => notePresence(context, id, present.has(id)));
      }
    });
  }

  /** Returns whether that is news. */
  changed(shardId: number, serverId: string, present: boolean): boolean {
    const servers = this.#serversByShard.get(shardId);
    if (present && servers?.has(serverId)) return false;
    if (present) servers?.add(serverId);
    else servers?.delete(serverId);
    this.#record(() => this.#service.run((context) => notePresence(context, serverId, present)));
    return true;
  }

  /** False for a server on another process's shard, of which this one knows nothing. */
  hasLeft({ id, shardKey }: { id: string; shardKey: number | null }): boolean {
    return shardKey !== null && this.#serversByShard.get(shardKey % this.#shardCount)?.has(id) === false;
  }

  /** Resolves when every change so far is stored. */
  settled(): Promise<void> {
    return this.#recording;
  }

  /** One at a time, so that a removal and a return are stored in the order in which they came. */
  #record(work: () => Promise<void>): void {
    this.#recording = this.#recording.then(work).catch(this.#report);
  }
}
