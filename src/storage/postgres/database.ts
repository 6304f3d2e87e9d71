// PostgreSQL with group commit. A round trip and a commit each cost far more than a statement, so work that is waiting
// at the same moment shares them: it runs as one **batch**, in one PostgreSQL transaction.
//
// Only work with an `Ordering`, which is a key and perhaps a part of it, is batched. Say that four commands arrive
// together, with a server's ID as their key:
//
//   1. Ada's solo guess   key A, part Ada
//   2. Ben's solo guess   key A, part Ben
//   3. A channel guess    key A
//   4. A channel guess    key B
//
// The work of one key is a **group**, and the groups of a batch run concurrently. Within a group, **stages** run one
// after another, and a stage holds work on different parts of the key (queue.ts). So group A runs 1 and 2 in its
// first stage and 3 in its second, and group B has only 4. The batch then goes like this:
//
//   Round trip 1   Begin, and try the advisory locks of A and B, which keep other processes out.
//   Round trip 2   The reads of 1, 2 and 4.
//   Round trip 3   The writes of 1, 2 and 4, and the reads of 3.
//   Round trip 4   The writes of 3, and the commit. Only now do the four callers get their results.
//
// Statements share a round trip because none is sent until some work waits for rows (transaction.ts, pipeline.ts).
//
// If another process holds B's lock, group B leaves the batch and waits in a transaction of its own, so that A is not
// held up. If any work fails, the whole batch is rolled back. Each group then runs again by itself, and one that fails
// again is halved until only the work at fault is rejected. That is why work must be safe to repeat. Nothing is run
// again after a commit that got no answer, since it may have taken effect: its callers get `OutcomeUnknown`.
import pg from 'pg';
import { OutcomeUnknown, TIMEOUT_MS, type Database, type Ordering, type Transaction, type Work } from '../database.js';
import { QueuedWork, runWork } from '../work.js';
import { halve, KeyedQueue, type Group } from './queue.js';
import { PostgresTransaction } from './transaction.js';

/** More would make the batches smaller, and with one, a slow batch would hold up every server. */
const BATCHES_AT_ONCE = 2;
const UNBATCHED_CONNECTIONS = 8;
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
    connectionTimeoutMillis: TIMEOUT_MS,
  });
  // A broken connection also fails the query that uses it, which is where it gets reported.
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

async function runGroup(tx: Transaction, { stages }: Group): Promise<void> {
  for (const stage of stages) {
    await Promise.all(stage.filter(({ hasTimedOut }) => !hasTimedOut).map((queued) => queued.run(tx)));
  }
}

function resolveGroup({ stages }: Group): void {
  for (const stage of stages) for (const queued of stage) queued.resolve();
}

/** Work that has started cannot be taken out of its batch, which goes on for the sake of the others and may commit. */
function timeOut(queued: QueuedWork): void {
  queued.hasTimedOut = true;
  queued.reject(
    queued.hasStarted
      ? new OutcomeUnknown('PostgreSQL did not finish in time.')
      : new Error('Timed out waiting for a lock, or for PostgreSQL to answer.'),
  );
}

export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  readonly #batchPool: pg.Pool;
  /** Whatever may wait for a lock uses this pool, so that it never keeps a connection from the batches. */
  readonly #unbatchedPool: pg.Pool;
  readonly #timeoutMs: number;
  readonly #queue = new KeyedQueue();
  #runningBatches = 0;
  #isDispatchScheduled = false;

  constructor(url: string, timeoutMs = TIMEOUT_MS) {
    this.#timeoutMs = timeoutMs;
    this.#batchPool = openPool(url, BATCHES_AT_ONCE);
    this.#unbatchedPool = openPool(url, UNBATCHED_CONNECTIONS);
  }

  transaction<T>(work: Work<T>, ordering?: Ordering): Promise<T> {
    if (!ordering) return PostgresTransaction.run(this.#unbatchedPool, this.#timeoutMs, (tx) => runWork(work, tx));
    const queued = new QueuedWork(work, ordering, performance.now() + this.#timeoutMs);
    const timer = setTimeout(timeOut, this.#timeoutMs, queued);
    this.#queue.add(ordering.key, queued);
    this.#scheduleDispatch();
    return queued.promise.finally(() => clearTimeout(timer));
  }

  async close(): Promise<void> {
    await Promise.all([this.#batchPool.end(), this.#unbatchedPool.end()]);
  }

  /** Starts batches at the end of this iteration of the event loop, so that all the work that it brings goes together. */
  #scheduleDispatch(): void {
    if (this.#isDispatchScheduled) return;
    this.#isDispatchScheduled = true;
    setImmediate(() => {
      this.#isDispatchScheduled = false;
      while (this.#runningBatches < BATCHES_AT_ONCE) {
        const batch = this.#queue.takeBatch();
        if (batch.length === 0) return;
        void this.#runBatch(batch);
      }
    });
  }

  async #runBatch(batch: Group[]): Promise<void> {
    this.#runningBatches += 1;
    let groups = batch;
    try {
      await PostgresTransaction.run(this.#batchPool, this.#timeoutMs, async (tx) => {
        const locked = await tx.tryLock(batch.map(({ key }) => key));
        groups = batch.filter(({ key }) => locked.has(key));
        for (const group of batch) if (!locked.has(group.key)) this.#releaseAfter(group, this.#runAlone(group));
        await Promise.all(groups.map((group) => runGroup(tx, group)));
      });
      for (const group of groups) {
        resolveGroup(group);
        this.#queue.release(group.key);
      }
    } catch (error) {
      for (const group of groups) this.#releaseAfter(group, this.#retry(group, error, groups.length === 1));
    }
    this.#runningBatches -= 1;
    this.#scheduleDispatch();
  }

  /** Runs a group in a transaction of its own, which waits for the lock. */
  async #runAlone(group: Group): Promise<void> {
    try {
      await PostgresTransaction.run(this.#unbatchedPool, this.#timeoutMs, async (tx) => {
        await tx.lock(group.key);
        await runGroup(tx, group);
      });
      resolveGroup(group);
    } catch (error) {
      await this.#retry(group, error, true);
    }
  }

  /** Runs a group again after its transaction failed: by itself, or in two halves if it already ran by itself. */
  async #retry(group: Group, error: unknown, ranAlone: boolean): Promise<void> {
    const all = group.stages.flat();
    const isAtFault = ranAlone && all.length === 1;
    if (isAtFault || error instanceof OutcomeUnknown || all.every(({ hasTimedOut }) => hasTimedOut)) {
      for (const queued of all) queued.reject(error);
      return;
    }
    for (const piece of ranAlone ? halve(group) : [group]) await this.#runAlone(piece);
  }

  #releaseAfter({ key }: Group, running: Promise<void>): void {
    void running.then(() => {
      this.#queue.release(key);
      this.#scheduleDispatch();
    });
  }
}
