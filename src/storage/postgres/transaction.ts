import pg from 'pg';
import { messageOf } from '../../support/failure.js';
import { OutcomeUnknown, TIMEOUT_MS, type Row, type Transaction, type Value } from '../database.js';
import { transactionEnded } from '../work.js';
import { Pipeline, type Statement, type StatementCache } from './pipeline.js';

/** A server can go silent without closing the connection. The wait for it ends just after the wait for a lock would. */
const SILENCE_MS = TIMEOUT_MS + 250;
/** The class of errors about the connection. A pooler that has lost its server answers with one. */
const CONNECTION_EXCEPTION = '08';
/** PostgreSQL ends a transaction that is idle for this long, so that a frozen process cannot keep its locks. */
const IDLE_MS = 3 * TIMEOUT_MS;

const caches = new WeakMap<pg.PoolClient, StatementCache | null>();

async function send(client: pg.PoolClient, statements: Statement[], cache: StatementCache | null): Promise<void> {
  const silence = setTimeout(() => client.connection.stream.destroy(new Error('PostgreSQL is silent.')), SILENCE_MS);
  await client.query(new Pipeline(statements, cache)).done.finally(() => clearTimeout(silence));
}

/**
 * A named statement is planned only once, but it belongs to one server process, and a pooler hands those around. So a
 * connection through a pooler gets no cache. It is known by its process ID, which a pooler makes up at login.
 */
async function cacheOf(client: pg.PoolClient): Promise<StatementCache | null> {
  if (!caches.has(client)) {
    const probe: Statement = { sql: 'select pg_backend_pid() as pid', values: [], rows: [] };
    await send(client, [probe], null);
    const direct = 'processID' in client && client.processID === probe.rows[0]?.pid;
    caches.set(client, direct ? new Map() : null);
  }
  return caches.get(client) ?? null;
}

/** Holds statements back until one is waited for, and then sends all that have gathered in one round trip. */
export class PostgresTransaction implements Transaction {
  readonly dialect = 'postgres';
  readonly #client: pg.PoolClient;
  readonly #cache: StatementCache | null;
  #unsent: Statement[] = [];
  /** Each round trip is chained to the one before, so after a failure all of them fail with its error. */
  #lastRoundTrip: Promise<unknown> = Promise.resolve();
  #isFlushScheduled = false;
  #hasEnded = false;

  private constructor(client: pg.PoolClient, cache: StatementCache | null) {
    this.#client = client;
    this.#cache = cache;
  }

  static async run<T>(pool: pg.Pool, timeoutMs: number, work: (tx: PostgresTransaction) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    let tx: PostgresTransaction | undefined;
    try {
      tx = new PostgresTransaction(client, await cacheOf(client));
      // The level is stated because a read after a lock has to see what the lock's last holder wrote.
      tx.write('begin isolation level read committed');
      // These are set in each transaction, since a pooler refuses or drops settings that come with the login.
      tx.write(`set local lock_timeout = ${timeoutMs}`);
      tx.write(`set local idle_in_transaction_session_timeout = ${IDLE_MS}`);
      const result = await work(tx);
      await tx.#commit();
      client.release();
      return result;
    } catch (error) {
      const isReusable = tx !== undefined && (await tx.#rollBack());
      client.release(!isReusable);
      throw error;
    }
  }

  read(sql: string, values: readonly Value[] = []): Promise<Row[]> {
    if (this.#hasEnded) return Promise.reject(transactionEnded());
    const rows: Row[] = [];
    this.#unsent.push({ sql, values, rows });
    return this.#flush().then(() => rows);
  }

  write(sql: string, values: readonly Value[] = []): void {
    // The rest of a batch runs on for a moment after its rollback, and what it sent then would be outside any transaction.
    if (!this.#hasEnded) this.#unsent.push({ sql, values, rows: [] });
  }

  async executeScript(sql: string): Promise<void> {
    if (this.#hasEnded) throw transactionEnded();
    await (this.#lastRoundTrip = this.#flush().then(() => this.#client.query(sql)));
  }

  async lock(key: string): Promise<void> {
    await this.read('select pg_advisory_xact_lock(hashtextextended($1, 0))', [key]);
  }

  /** Locks those of the keys that are free, and returns them. */
  async tryLock(keys: readonly string[]): Promise<Set<Value | undefined>> {
    const locked = await this.read(
      'select key from json_array_elements_text($1) as key where pg_try_advisory_xact_lock(hashtextextended(key, 0))',
      [JSON.stringify(keys)],
    );
    return new Set(locked.map(({ key }) => key));
  }

  async #commit(): Promise<void> {
    await this.#lastRoundTrip;
    try {
      await this.#end('commit');
    } catch (cause) {
      // A write that fails keeps the commit behind it from running.
      const refused = cause instanceof pg.DatabaseError && cause.severity === 'ERROR';
      if (refused && !cause.code?.startsWith(CONNECTION_EXCEPTION)) throw cause;
      throw new OutcomeUnknown(`The commit got no answer: ${messageOf(cause)}`, { cause });
    }
  }

  /**
   * Returns whether the connection can be used again, as it can when the work itself threw. After a failed round trip
   * it may be broken, and its cache may name statements that were skipped. Closing it then rolls back too.
   */
  #rollBack(): Promise<boolean> {
    if (!this.#isFlushScheduled) this.#unsent = [];
    return this.#end('rollback').then(
      () => true,
      () => false,
    );
  }

  #end(sql: 'commit' | 'rollback'): Promise<unknown> {
    const answer = this.read(sql);
    this.#hasEnded = true;
    return answer;
  }

  /** Resolves when the statements that are unsent now have been answered. */
  #flush(): Promise<unknown> {
    if (this.#isFlushScheduled) return this.#lastRoundTrip;
    this.#isFlushScheduled = true;
    return (this.#lastRoundTrip = this.#lastRoundTrip.then(async () => {
      // By the next tick, all the work that the last answer set going has asked for what it needs next.
      await new Promise((resolve) => process.nextTick(resolve));
      this.#isFlushScheduled = false;
      await send(this.#client, this.#unsent.splice(0), this.#cache);
    }));
  }
}
