import { setImmediate as nextIteration, setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { codeOf } from '../../support/failure.js';
import {
  blankRow,
  camelCase,
  TIMEOUT_MS,
  type Database,
  type Ordering,
  type Row,
  type Transaction,
  type Value,
  type Work,
} from '../database.js';
import { QueuedWork } from '../work.js';

/** Bounds how long one batch keeps the event loop from everything else. */
const MAX_BATCH = 128;
const LOCK_POLL_MS = 2;
/** After holding the lock for `afterMs` in all, a process leaves it free for `share` of that time, up to `mostMs`. */
const PAUSE = { afterMs: 40, share: 1 / 8, mostMs: 100 };
/** The log's size in pages of 4 kB: it goes up by steps of 4 MB, to 32 MB. */
const LOG_PAGES = { step: 1000, most: 8000 };
const PAGE_BYTES = 4096;

type Statement = (values: readonly Value[]) => Row[];

function prepare(connection: Sqlite.Database, sql: string): Statement {
  const statement = connection.prepare<[readonly Value[]], Value[]>(sql);
  if (!statement.reader) {
    return (values) => {
      statement.run(values);
      return [];
    };
  }
  const columns = statement.raw().columns();
  const keys = columns.map(({ name }) => camelCase(name));
  const blank = blankRow(keys);
  return (values) =>
    statement.all(values).map((cells) => {
      const row = { ...blank };
      keys.forEach((key, at) => (row[key] = cells[at] ?? null));
      return row;
    });
}

/**
 * SQLite with group commit. Transactions that wait together run one after another, each in its own savepoint, and
 * share one commit: so one sync of the disk makes them all durable, and none resolves before it. A batch holds the
 * file's only write lock and keeps the order of arrival, which satisfies every `Ordering` and every `lock`.
 */
export class SqliteDatabase implements Database {
  readonly dialect = 'sqlite';
  readonly #connection: Sqlite.Database;
  readonly #timeoutMs: number;
  readonly #statements = new Map<string, Statement>();
  readonly #queue: QueuedWork[] = [];
  #draining: Promise<void> | null = null;
  #logPages = 0;
  /** For how long this process has held the lock since its last pause, and when it last let go. */
  #heldMs = 0;
  #releasedAt = 0;
  /** The error of the running work's first failed statement. As on PostgreSQL, no statement runs after it. */
  #failure: Error | null = null;

  readonly #tx: Transaction = {
    dialect: 'sqlite',
    read: (sql, values) => this.#unlessFailed(this.#attempt(() => this.#execute(sql, values)) ?? []),
    write: (sql, values) => void this.#attempt(() => this.#execute(sql, values)),
    executeScript: (sql) => this.#unlessFailed(void this.#attempt(() => this.#connection.exec(sql))),
    lock: () => Promise.resolve(),
  };

  constructor(connection: Sqlite.Database, timeoutMs = TIMEOUT_MS) {
    this.#connection = connection;
    this.#timeoutMs = timeoutMs;
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    // Without this, macOS reports a sync before the drive has the data.
    connection.pragma('fullfsync = ON');
    connection.pragma('foreign_keys = ON');
    connection.pragma('secure_delete = ON');
    connection.pragma('temp_store = MEMORY');
    // SQLite's own wait for a lock would block the event loop, and with it the acknowledgements that Discord needs.
    connection.pragma('busy_timeout = 0');
  }

  transaction<T>(work: Work<T>, ordering?: Ordering): Promise<T> {
    const queued = new QueuedWork(work, ordering, performance.now() + this.#timeoutMs);
    this.#queue.push(queued);
    this.#draining ??= this.#drain();
    return queued.promise;
  }

  async close(): Promise<void> {
    await this.#draining;
    this.#connection.close();
  }

  async #drain(): Promise<void> {
    do {
      await this.#pause();
      if (this.#begin()) await this.#commitBatch(this.#queue.splice(0, MAX_BATCH));
      else await sleep(LOCK_POLL_MS);
    } while (this.#queue.length > 0);
    this.#draining = null;
  }

  /**
   * Lets the event loop bring more work for the batch. SQLite has no queue for its lock, so a process that ran batch
   * after batch, as an import does, would also starve any other that polls for it. Such a process waits longer.
   */
  #pause(): Promise<void> {
    const freeMs = performance.now() - this.#releasedAt;
    const pauseMs = Math.min(Math.max(this.#heldMs, PAUSE.afterMs) * PAUSE.share, PAUSE.mostMs);
    if (freeMs < pauseMs && this.#heldMs < PAUSE.afterMs) return nextIteration();
    this.#heldMs = 0;
    return freeMs < pauseMs ? sleep(pauseMs - freeMs) : nextIteration();
  }

  /** Takes the write lock, and returns whether it could. */
  #begin(): boolean {
    try {
      this.#execute('begin immediate');
      return true;
    } catch (error) {
      if (String(codeOf(error)).startsWith('SQLITE_BUSY')) this.#rejectOverdue(error);
      else for (const queued of this.#queue.splice(0)) queued.reject(error);
      return false;
    }
  }

  #rejectOverdue(error: unknown): void {
    while (this.#queue[0] && this.#queue[0].deadline <= performance.now()) this.#queue.shift()?.reject(error);
  }

  async #commitBatch(batch: readonly QueuedWork[]): Promise<void> {
    const lockedAt = performance.now();
    // Work that awaits a second transaction would otherwise stop this database for ever, and without a word.
    const watchdog = setInterval(
      () => this.#rejectOverdue(new Error('Timed out waiting for a lock that this process holds.')),
      Math.ceil(this.#timeoutMs / 20),
    );
    try {
      this.#fitLogToDatabase();
      const outcomes: (() => void)[] = [];
      for (const queued of batch) outcomes.push(await this.#runInSavepoint(queued));
      this.#execute('commit');
      for (const report of outcomes) report();
    } catch (error) {
      for (const queued of batch) queued.reject(error);
      if (this.#connection.inTransaction) this.#execute('rollback');
    } finally {
      clearInterval(watchdog);
      this.#releasedAt = performance.now();
      this.#heldMs += this.#releasedAt - lockedAt;
    }
  }

  /**
   * Busy pages are rewritten in every batch, and a long log copies each back once for many batches. But a small
   * database may be on a small disk, so its log is kept to about a quarter of its size.
   */
  #fitLogToDatabase(): void {
    const { step, most } = LOG_PAGES;
    const quarter = Number(this.#execute('pragma page_count')[0]?.pageCount) / 4;
    const pages = Math.min(step * Math.max(Math.floor(quarter / step), 1), most);
    if (pages === this.#logPages) return;
    this.#logPages = pages;
    this.#connection.pragma(`wal_autocheckpoint = ${pages}`);
    // Gives back the room that one large transaction took, such as an upgrade.
    this.#connection.pragma(`journal_size_limit = ${2 * pages * PAGE_BYTES}`);
  }

  /** Returns how to tell the caller of the outcome, once the batch is committed. */
  async #runInSavepoint(queued: QueuedWork): Promise<() => void> {
    this.#execute('savepoint work');
    try {
      await queued.run(this.#tx);
      if (this.#failure) throw this.#failure;
      this.#execute('release work');
      return queued.resolve;
    } catch (error) {
      // A full disk can make SQLite roll back the whole batch.
      if (!this.#connection.inTransaction) throw error;
      this.#connection.exec('rollback to work; release work');
      return () => queued.reject(error);
    } finally {
      this.#failure = null;
    }
  }

  #attempt<T>(statement: () => T): T | undefined {
    try {
      return this.#failure ? undefined : statement();
    } catch (error) {
      this.#failure = error as Error;
      return undefined;
    }
  }

  #unlessFailed<T>(result: T): Promise<T> {
    return this.#failure ? Promise.reject(this.#failure) : Promise.resolve(result);
  }

  #execute(sql: string, values: readonly Value[] = []): Row[] {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = prepare(this.#connection, sql)));
    return statement(values);
  }
}
