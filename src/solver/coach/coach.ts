import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { refuse, type Outcome, type Reason } from '../../support/outcome.js';
import { openWorkerPool, type WorkerPool } from '../../threads/worker-pool.js';
import { filesFor, type WordFiles } from '../../words/pack.js';
import type { Analysis, PlayedGame, Wanted } from '../analysis.js';

export interface CoachRefusal extends Reason {
  code: 'coach-busy' | 'coach-failed' | 'coach-timeout';
}

export interface CoachLimits {
  workers: number;
  /** How many games may wait for a worker. */
  queue: number;
  /** How long a caller waits, time in the queue included, before the search is stopped. */
  deadlineMs: number;
  /** How long a worker with nothing to do is kept. */
  idleMs: number;
}

export interface CoachTask {
  wordFiles: WordFiles;
  game: PlayedGame;
  wanted: Wanted;
}

const MAX_WORKERS = 4;
// Reading two lists of the largest size takes about half of this. A worker that passes it dies, and the bot lives.
const WORKER_HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 };

const DEFAULT_LIMITS: CoachLimits = {
  // One core is left for the bot.
  workers: Math.max(1, Math.min(availableParallelism() - 1, MAX_WORKERS)),
  queue: 16,
  deadlineMs: 30_000,
  idleMs: 5 * 60_000,
};

/** Analyses games in worker threads, which start on first use and never keep the process alive. */
export class Coach {
  readonly #wordFiles: WordFiles;
  readonly #limits: CoachLimits;
  // The queue is kept here because, once a worker has died, the pool's own queue stalls until a new task comes.
  readonly #queue: LimitFunction;
  #pool: Promise<WorkerPool<CoachTask, Analysis>> | undefined;
  #closed = false;

  constructor(wordFiles: WordFiles, limits: Partial<CoachLimits> = {}) {
    this.#wordFiles = wordFiles;
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
    this.#queue = pLimit(this.#limits.workers);
  }

  async analyze(
    game: PlayedGame,
    language = this.#wordFiles.language,
    wanted: Wanted = {},
  ): Promise<Outcome<{ analysis: Analysis }, CoachRefusal>> {
    const { workers, queue, deadlineMs } = this.#limits;
    if (this.#queue.activeCount + this.#queue.pendingCount >= workers + queue) return refuse({ code: 'coach-busy' });

    const signal = AbortSignal.timeout(deadlineMs);
    const task = { game, wanted, wordFiles: filesFor(language, this.#wordFiles) };
    try {
      // The games ahead in the queue have earlier deadlines, so a worker always comes free before this game's.
      return { analysis: await this.#queue(() => this.#run(task, signal)) };
    } catch (cause) {
      return refuse(signal.aborted ? { code: 'coach-timeout' } : { code: 'coach-failed', cause });
    }
  }

  /** Ends the workers for good. Analyses under way fail. */
  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#pool)?.close();
  }

  async #run(task: CoachTask, signal: AbortSignal): Promise<Analysis> {
    const { workers, idleMs } = this.#limits;
    this.#pool ??= openWorkerPool('solver/coach/coach-worker', {
      maxThreads: workers,
      idleTimeout: idleMs,
      resourceLimits: WORKER_HEAP,
    });
    const pool = await this.#pool;
    if (this.#closed) throw new Error('The coach is closed.');
    return pool.run(task, signal);
  }
}
