import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { codeOf } from '../../failure.js';
import {
  camelCase,
  enqueue,
  PATIENCE_MS,
  type Database,
  type Job,
  type Row,
  type Value,
  type Work,
} from '../database.js';

/** Bounds how long one batch keeps the event loop from everything else. */
const MAX_BATCH = 128;
const LOCK_POLL_MS = 10;
/** The log's size in pages of 4 kB: it goes up by steps of 4 MB, to 32 MB. */
const LOG_PAGES = { step: 1000, most: 8000 };
const PAGE_BYTES = 4096;

function toRow(keys: readonly string[], values: readonly Value[]): Row {
  const row: Row = {};
  keys.forEach((key, at) => (row[key] = values[at] ?? null));
  return row;
}

/**
 * SQLite with group commit. Transactions that wait together run one after another, each in its own savepoint, and
 * share one commit: so one sync of the disk makes them all durable, and none resolves before it.
 */
export class SqliteDatabase implements Database {
  readonly dialect = 'sqlite';
  readonly #connection: Sqlite.Database;
  readonly #patienceMs: number;
  readonly #statements = new Map<string, (parameters: readonly Value[]) => Row[]>();
  readonly #queue: Job[] = [];
  #draining: Promise<void> | null = null;
  #logPages = 0;

  constructor(connection: Sqlite.Database, patienceMs = PATIENCE_MS) {
    this.#connection = connection;
    this.#patienceMs = patienceMs;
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

  transaction<T>(work: Work<T>): Promise<T> {
    return enqueue(work, this.#patienceMs, (job) => {
      this.#queue.push(job);
      this.#draining ??= this.#drain();
    });
  }

  async close(): Promise<void> {
    await this.#draining;
    this.#connection.close();
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      if (this.#begin()) await this.#commitBatch(this.#queue.splice(0, MAX_BATCH));
      else await sleep(LOCK_POLL_MS);
    } while (this.#queue.length > 0);
    this.#draining = null;
  }

  /** Takes the write lock. If it cannot, fails the jobs that have no reason to wait longer. */
  #begin(): boolean {
    try {
      this.#execute('begin immediate');
      return true;
    } catch (error) {
      const busy = String(codeOf(error)).startsWith('SQLITE_BUSY');
      while (this.#queue[0] && (!busy || this.#queue[0].deadline <= performance.now())) {
        this.#queue.shift()?.reject(error);
      }
      return false;
    }
  }

  async #commitBatch(batch: readonly Job[]): Promise<void> {
    try {
      this.#fitLogToDatabase();
      const deliveries: (() => void)[] = [];
      for (const job of batch) deliveries.push(await this.#runInSavepoint(job));
      this.#execute('commit');
      for (const deliver of deliveries) deliver();
    } catch (error) {
      for (const job of batch) job.reject(error);
      if (this.#connection.inTransaction) this.#execute('rollback');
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

  async #runInSavepoint(job: Job): Promise<() => void> {
    this.#execute('savepoint job');
    let over = false;
    // A failure can end the transaction while other branches of the work go on, and they would then autocommit.
    const whileOpen = <T>(statement: () => T): T => {
      if (over || !this.#connection.inTransaction) throw new Error('The transaction is over.');
      return statement();
    };
    try {
      return await job.run({
        dialect: 'sqlite',
        read: (sql, values) => new Promise((resolve) => resolve(whileOpen(() => this.#execute(sql, values)))),
        write: (sql, values) => void whileOpen(() => this.#execute(sql, values)),
        executeScript: (sql) => Promise.resolve(void whileOpen(() => this.#connection.exec(sql))),
        // The write lock that each batch begins with already excludes everyone else.
        lock: () => Promise.resolve(),
      });
    } catch (error) {
      // A full disk can make SQLite roll back the whole batch.
      if (!this.#connection.inTransaction) throw error;
      this.#execute('rollback to job');
      return () => job.reject(error);
    } finally {
      over = true;
      if (this.#connection.inTransaction) this.#execute('release job');
    }
  }

  #execute(sql: string, parameters: readonly Value[] = []): Row[] {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#prepare(sql)));
    return statement(parameters);
  }

  #prepare(sql: string): (parameters: readonly Value[]) => Row[] {
    const statement = this.#connection.prepare<[readonly Value[]], Value[]>(sql);
    if (!statement.reader) {
      return (parameters) => {
        statement.run(parameters);
        return [];
      };
    }
    const keys = statement
      .raw()
      .columns()
      .map(({ name }) => camelCase(name));
    return (parameters) => statement.all(parameters).map((values) => toRow(keys, values));
  }
}
