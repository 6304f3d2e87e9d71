import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { WordFiles } from '../words/word-files.js';
import type { Analysis, PlayedGame } from './analysis.js';
import { openWorkerPool } from './worker-pool.js';

export type CoachOutcome =
  | { ok: true; analysis: Analysis }
  | { ok: false; code: 'coach-busy' | 'coach-failed' | 'coach-timeout'; cause?: unknown };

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
}

const MAX_WORKERS = 4;

const DEFAULT_LIMITS: CoachLimits = {
  // One core is left for the bot.
  workers: Math.max(1, Math.min(availableParallelism() - 1, MAX_WORKERS)),
  queue: 16,
  deadlineMs: 20_000,
  idleMs: 5 * 60_000,
};

/** Analyses games in worker threads, which start on first use and never keep the process alive. */
export class Coach {
  readonly #wordFiles: WordFiles;
  readonly #limits: CoachLimits;
  #pool: Promise<Piscina<CoachTask, Analysis>> | undefined;
  #pending = 0;

  constructor(wordFiles: WordFiles, limits: Partial<CoachLimits> = {}) {
    this.#wordFiles = wordFiles;
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
  }

  async analyze(game: PlayedGame): Promise<CoachOutcome> {
    const { workers, queue, deadlineMs } = this.#limits;
    if (this.#pending >= workers + queue) return { ok: false, code: 'coach-busy' };

    const signal = AbortSignal.timeout(deadlineMs);
    this.#pending += 1;
    try {
      const pool = await (this.#pool ??= this.#openPool());
      // On the signal, the pool ends the thread that holds the task. The next task gets a new one.
      return { ok: true, analysis: await pool.run({ wordFiles: this.#wordFiles, game }, { signal }) };
    } catch (cause) {
      return signal.aborted ? { ok: false, code: 'coach-timeout' } : { ok: false, code: 'coach-failed', cause };
    } finally {
      this.#pending -= 1;
    }
  }

  /** Ends the workers. Analyses under way fail. */
  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await (await pool)?.destroy();
  }

  async #openPool(): Promise<Piscina<CoachTask, Analysis>> {
    const { workers, idleMs } = this.#limits;
    return openWorkerPool('coach-worker', { minThreads: 0, maxThreads: workers, idleTimeout: idleMs });
  }
}
