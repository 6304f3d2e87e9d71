import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import type { GameService } from '../service/game-service.js';
import { listServersToRefresh, refreshUnasked } from '../service/ledger/refresh.js';
import { listAbandonedServers, purgeSome, sweepExpired } from '../service/server/retention.js';
import { inServer } from '../service/server/servers.js';
import { every } from '../support/every.js';
import { JOB_KINDS } from './job-kinds.js';
import { runDueJobs, type JobTools } from './job-runner.js';

export interface SchedulerTools extends JobTools {
  /** Whether this process knows, first hand, that the bot is not in a server. */
  hasLeft(server: { id: string }): boolean;
}

const HOUSEKEEPING_MS = 15_000;
/** After this many steps for each server, the list is read again, so that newly stale ones get their share. */
const REFRESH_ROUNDS = 200;

/** Runs the jobs, deletes old data and refreshes stale totals. Several processes may each run one. */
export class Scheduler {
  readonly #tools: SchedulerTools;
  readonly #stopping = new AbortController();
  readonly #tasks: { pauseMs: number; run: () => Promise<unknown> }[];
  #ticking: Promise<unknown> = Promise.resolve();

  constructor(tools: SchedulerTools) {
    this.#tools = tools;
    this.#tasks = [
      ...JOB_KINDS.map((kind) => ({ pauseMs: kind.pollMs, run: () => runDueJobs(tools, kind, this.#stopping.signal) })),
      { pauseMs: HOUSEKEEPING_MS, run: () => this.#deleteOldData() },
      { pauseMs: HOUSEKEEPING_MS, run: () => this.#refreshTotals() },
    ];
  }

  /** Ticks now, which catches up after downtime, and from then on. */
  start(): void {
    const { signal } = this.#stopping;
    // Each task listens for the stop while it pauses, and Node.js takes more than ten listeners for a leak.
    setMaxListeners(this.#tasks.length, signal);
    this.#ticking = Promise.all(
      this.#tasks.map(({ pauseMs, run }) => every(pauseMs, signal, () => this.#attempt(run))),
    );
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#ticking;
  }

  /** Does all that is due. Never rejects: what fails is reported, and is still due at the next tick. */
  async tick(): Promise<void> {
    for (const { run } of this.#tasks) await this.#attempt(run);
  }

  /** Resolves to undefined if the work throws, or the scheduler has been stopped. */
  async #attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.#stopping.signal.aborted) return undefined;
    return work().catch((error: unknown): undefined => {
      this.#tools.report(error);
    });
  }

  async #deleteOldData(): Promise<void> {
    const { service } = this.#tools;
    await service.run(sweepExpired);
    for (const server of await service.run(listAbandonedServers)) {
      let more: boolean | undefined = true;
      while (more && (server.shardKey === null || this.#tools.hasLeft(server))) {
        more = await this.#attempt(() => service.run((context) => purgeSome(context, server.id)));
      }
    }
  }

  /** Servers take one step each in rotation, so that neither a large one nor one that fails holds up the rest. */
  async #refreshTotals(): Promise<void> {
    const { service } = this.#tools;
    const serverIds = new Set(await service.run(listServersToRefresh));
    for (let round = 0; round < REFRESH_ROUNDS; round += 1) {
      for (const id of serverIds) {
        if (!(await this.#attempt(() => inServer(service, id, refreshUnasked)))) serverIds.delete(id);
      }
    }
  }
}

/** Leaves most of a process's connections to commands. */
export const TRANSACTIONS_AT_ONCE = 3;

/** The service for work that no member waits for: a few transactions at a time, each once the commands have let up. */
export function behindCommands(service: GameService, whenQuiet: () => Promise<void>): GameService {
  const limit = pLimit(TRANSACTIONS_AT_ONCE);
  return service.pacedBy((transaction) => whenQuiet().then(() => limit(transaction)));
}
