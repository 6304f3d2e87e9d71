// Proves which first guess is best, by trying every one. An opener is searched only until its total is known to be above
// the best so far. The most promising go first, so all but a few hundred fall to the bound of their best second guesses.
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { RulesName } from '../../game/rules.js';
import { openWorkerPool, type WorkerPool } from '../../threads/worker-pool.js';
import type { WordFiles } from '../../words/pack.js';
import { IMPOSSIBLE } from './search.js';

export interface Opening {
  wordFiles: WordFiles;
  length: number;
  rules: RulesName;
  /** How many guesses a game may take. The coach has no cap. */
  cap?: number;
}

export interface OpenerTask {
  opening: Opening;
  opener?: string;
  limit?: number;
}

/** The openers that share the least total. There are none if no strategy stays within the cap. */
export interface BestOpeners {
  openers: string[];
  total: number;
}

/** Searches the openers of one position on several threads. Its words are keys. */
export class OpenerSearch {
  readonly #opening: Opening;
  readonly #threads: number;
  readonly #pool: Promise<WorkerPool<OpenerTask, number | string[]>>;

  constructor(opening: Opening, threads = availableParallelism()) {
    this.#opening = opening;
    this.#threads = threads;
    // A thread that ended for being idle would take its table and all that it has learnt with it.
    this.#pool = openWorkerPool('solver/search/opener-worker', { minThreads: threads, maxThreads: threads });
  }

  /** The legal words, less any that can tell no more than another does. Those that make the most parts come first. */
  async openers(): Promise<string[]> {
    return (await (await this.#pool).run({ opening: this.#opening })) as string[];
  }

  /** The exact total of each of some `openers`. */
  async totalsOf(openers: readonly string[]): Promise<Map<string, number>> {
    const totals = new Map<string, number>();
    await this.#forEach(openers, async (opener) => void totals.set(opener, await this.#totalAfter(opener, IMPOSSIBLE)));
    return totals;
  }

  async findBest(onProgress?: (tried: number, all: number, best: BestOpeners) => void): Promise<BestOpeners> {
    const openers = await this.openers();
    let best: BestOpeners = { openers: [], total: IMPOSSIBLE - 1 };
    let tried = 0;
    await this.#forEach(openers, async (opener) => {
      // A tie is searched to its end too, so that the result does not depend on which thread was first.
      const total = await this.#totalAfter(opener, best.total + 1);
      if (total < best.total) best = { openers: [opener], total };
      else if (total === best.total) best.openers.push(opener);
      onProgress?.((tried += 1), openers.length, best);
    });
    return { openers: best.openers.sort(), total: best.total };
  }

  async close(): Promise<void> {
    await (await this.#pool).close();
  }

  async #totalAfter(opener: string, limit: number): Promise<number> {
    return (await (await this.#pool).run({ opening: this.#opening, opener, limit })) as number;
  }

  /** Starts each opener's work only when a thread is free, so that it gets the latest limit. */
  async #forEach(openers: readonly string[], work: (opener: string) => Promise<void>): Promise<void> {
    await pLimit(this.#threads).map(openers, work);
  }
}
