// How both drivers run a caller's work, so that a mistake which would harm one database fails on the other too.
import type { Ordering, Transaction, Work } from './database.js';

export const transactionEnded = (): Error => new Error('The transaction has ended. A query was not awaited.');

/** Runs work with a handle of its own on `shared`, a transaction that goes on after the work has ended. */
export async function runWork<T>(work: Work<T>, shared: Transaction, ordering?: Ordering): Promise<T> {
  let ended = false;
  try {
    return await work({
      dialect: shared.dialect,
      read: (sql, values) => (ended ? Promise.reject(transactionEnded()) : shared.read(sql, values)),
      write(sql, values) {
        if (ended) throw transactionEnded();
        shared.write(sql, values);
      },
      executeScript: (sql) => (ended ? Promise.reject(transactionEnded()) : shared.executeScript(sql)),
      async lock(key) {
        if (ended) throw transactionEnded();
        if (!ordering) return shared.lock(key);
        // Waiting for a second lock would hold up a whole batch, and one part of a key cannot shut the others out.
        if (key !== ordering.key || ordering.part !== undefined) {
          throw new Error(`Work that is ordered by ${JSON.stringify(ordering)} cannot lock "${key}".`);
        }
      },
    });
  } finally {
    ended = true;
  }
}

/** Work that waits for a batch, with the promise that its caller holds. */
export class QueuedWork<T = unknown> {
  readonly promise: Promise<T>;
  /** Gives the caller the result of the latest run. A driver calls it once that run is committed. */
  resolve!: () => void;
  reject!: (error: unknown) => void;
  hasStarted = false;
  hasTimedOut = false;
  #result!: T;

  constructor(
    private readonly work: Work<T>,
    readonly ordering: Ordering | undefined,
    readonly deadline: number,
  ) {
    this.promise = new Promise((resolve, reject) => {
      this.resolve = () => resolve(this.#result);
      this.reject = reject;
    });
  }

  async run(shared: Transaction): Promise<void> {
    this.hasStarted = true;
    this.#result = await runWork(this.work, shared, this.ordering);
  }
}
