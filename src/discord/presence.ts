import type { GameService } from '../service/game-service.js';
import { findPresenceChanges, notePresence } from '../service/server/retention.js';
import { shardKeyOf } from './ids.js';

/** Tracks which servers the bot is in, on this process's shards, and tells the service when that changes. */
export class Presence {
  readonly #service: GameService;
  readonly #report: (error: unknown) => void;
  readonly #serversByShard = new Map<number, Set<string>>();
  /** Servers that are not on a polled list, and have sent a command since. They may have only just added the bot. */
  #unlisted = new Set<string>();
  /** Of those, the ones that the next list did not have either. Null where Discord reports each change at once. */
  #stillUnlisted: Set<string> | null = null;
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

  /** Whether a command has come from a server that was not on the last list, so that a new list should be fetched soon. */
  get needsPoll(): boolean {
    return this.#unlisted.size > 0;
  }

  /** Without a gateway, all that is known comes from asking for the whole list now and then. */
  polled(serverIds: readonly string[]): void {
    this.shardReady({ id: 0, count: 1 }, serverIds);
    const suspects = [...this.#unlisted, ...(this.#stillUnlisted ?? [])];
    this.#stillUnlisted = new Set(suspects.filter((id) => this.hasLeft({ id })));
    this.#unlisted = new Set();
  }

  /** Notes that the bot has joined or left a server. Returns false if it was already known to be there. */
  changed(shardId: number, serverId: string, present: boolean): boolean {
    const servers = this.#serversByShard.get(shardId);
    if (present && servers?.has(serverId)) return false;
    if (present) servers?.add(serverId);
    else servers?.delete(serverId);
    this.#record(() => this.#service.run((context) => notePresence(context, serverId, present)));
    return true;
  }

  /** False for a server on another process's shard, of which this one knows nothing. */
  hasLeft({ id }: { id: string }): boolean {
    return this.#serversByShard.get(shardKeyOf(id) % this.#shardCount)?.has(id) === false;
  }

  /** Whether a server from which a command has just come is known to have the commands without the bot. */
  lacksBot(id: string): boolean {
    if (!this.hasLeft({ id })) return false;
    if (!this.#stillUnlisted) return true;
    this.#unlisted.add(id);
    return this.#stillUnlisted.has(id);
  }

  /** Resolves when every change so far is stored. */
  flush(): Promise<void> {
    return this.#recording;
  }

  /** One at a time, so that a removal and a return are stored in the order in which they came. */
  #record(work: () => Promise<void>): void {
    this.#recording = this.#recording.then(work).catch(this.#report);
  }
}
