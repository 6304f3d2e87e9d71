import pg from 'pg';
import {
  enqueue,
  OutcomeUnknown,
  PATIENCE_MS,
  type Database,
  type Transaction,
  type Turn,
  type Work,
} from '../database.js';
import { failingAtDeadline } from './deadline.js';
import { halve, Lines, type Lane } from './lines.js';
import { PostgresTransaction } from './transaction.js';

/** More would make the batches smaller, and with one, a slow batch would hold up every server. */
const BATCHES_AT_ONCE = 2;
const SPARE_CONNECTIONS = 8;
/** Routers forget a connection that is idle for a few minutes, and the system's own first probe comes after hours. */
const KEEP_ALIVE_MS = 30_000;

const ignore = (): void => undefined;

function openPool(url: string, size: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    // A quiet bot would otherwise log in again for every tick and command.
    min: 1,
    max: size,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    connectionTimeoutMillis: PATIENCE_MS,
  });
  // A broken connection also fails the query that uses it, which is where it gets reported.
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** Runs the lanes side by side, and returns how to deliver their results. */
async function runLanes(tx: Transaction, lanes: readonly Lane[]): Promise<(() => void)[]> {
  const runLane = async ({ waves }: Lane): Promise<(() => void)[]> => {
    const deliveries: (() => void)[] = [];
    for (const wave of waves) deliveries.push(...(await Promise.all(wave.map((job) => job.run(tx)))));
    return deliveries;
  };
  return (await Promise.all(lanes.map(runLane))).flat();
}

/** PostgreSQL with group commit: jobs that wait together share one transaction, and its round trips. */
export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  readonly #batchPool: pg.Pool;
  /** For all that may wait for a lock, which so never keeps a connection from the batches. */
  readonly #sparePool: pg.Pool;
  readonly #patienceMs: number;
  readonly #lines = new Lines();
  #batches = 0;
  #dispatching = false;

  constructor(url: string, patienceMs = PATIENCE_MS) {
    this.#patienceMs = patienceMs;
    this.#batchPool = openPool(url, BATCHES_AT_ONCE);
    this.#sparePool = openPool(url, SPARE_CONNECTIONS);
  }

  transaction<T>(work: Work<T>, turn?: Turn): Promise<T> {
    if (!turn) return PostgresTransaction.run(this.#sparePool, this.#patienceMs, work);
    return enqueue(work, this.#patienceMs, (job) => {
      this.#lines.add(failingAtDeadline(job), turn);
      this.#dispatchSoon();
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#batchPool.end(), this.#sparePool.end()]);
  }

  /** Waits out this turn of the event loop, so that all the jobs that it brings go together. */
  #dispatchSoon(): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    setImmediate(() => {
      this.#dispatching = false;
      this.#lines.expire(performance.now());
      while (this.#batches < BATCHES_AT_ONCE) {
        const lanes = this.#lines.take();
        if (lanes.length === 0) return;
        void this.#runBatch(lanes);
      }
    });
  }

  async #runBatch(lanes: Lane[]): Promise<void> {
    this.#batches += 1;
    let ours = lanes;
    try {
      const deliveries = await PostgresTransaction.run(this.#batchPool, this.#patienceMs, async (tx) => {
        const locked = await tx.tryLock(lanes.map(({ key }) => key));
        ours = lanes.filter(({ key }) => locked.has(key));
        for (const lane of lanes) if (!locked.has(lane.key)) this.#releaseAfter(lane, this.#runWhenFree(lane));
        return runLanes(tx, ours);
      });
      for (const deliver of deliveries) deliver();
      for (const { key } of ours) this.#lines.release(key);
    } catch (error) {
      for (const lane of ours) this.#releaseAfter(lane, this.#recover(lane, error, ours.length > 1));
    }
    this.#batches -= 1;
    this.#dispatchSoon();
  }

  /** Runs a lane in a transaction of its own, which waits for the lock. */
  async #runWhenFree(lane: Lane): Promise<void> {
    try {
      const deliveries = await PostgresTransaction.run(this.#sparePool, this.#patienceMs, async (tx) => {
        await tx.lock(lane.key);
        return runLanes(tx, [lane]);
      });
      for (const deliver of deliveries) deliver();
    } catch (error) {
      await this.#recover(lane, error, false);
    }
  }

  /** After a failure, runs a lane again apart from the others, and then by halves, until only the job at fault fails. */
  async #recover(lane: Lane, error: unknown, withOtherLanes: boolean): Promise<void> {
    const jobs = lane.waves.flat();
    const alone = jobs.length === 1 && !withOtherLanes;
    if (alone || error instanceof OutcomeUnknown || jobs.every(({ deadline }) => deadline <= performance.now())) {
      for (const job of jobs) job.reject(error);
      return;
    }
    for (const piece of withOtherLanes ? [lane] : halve(lane)) await this.#runWhenFree(piece);
  }

  #releaseAfter({ key }: Lane, running: Promise<void>): void {
    void running.then(() => {
      this.#lines.release(key);
      this.#dispatchSoon();
    });
  }
}
