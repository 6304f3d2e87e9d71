import pg from 'pg';
import { camelCase, PATIENCE_MS, toRow, type Database, type Transaction, type Value } from '../database.js';

const POOL_SIZE = 10;
/** Ends the wait for a server that has gone silent without closing the connection. */
const QUERY_TIMEOUT_MS = 1.5 * PATIENCE_MS;

// Instants and counts are bigint, which the driver would hand over as strings. None comes near 2^53.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

const ignore = (): void => undefined;

export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  readonly #pool: pg.Pool;
  readonly #patienceMs: number;
  readonly #lastInLine = new Map<string, Promise<void>>();

  constructor(url: string, patienceMs = PATIENCE_MS) {
    this.#patienceMs = patienceMs;
    this.#pool = new pg.Pool({
      connectionString: url,
      max: POOL_SIZE,
      types,
      keepAlive: true,
      connectionTimeoutMillis: PATIENCE_MS,
      lock_timeout: patienceMs,
      // A frozen process must not keep a server's lock from the others.
      idle_in_transaction_session_timeout: 3 * PATIENCE_MS,
    });
    // A broken connection also fails the query that uses it, which is where it gets reported.
    this.#pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  }

  transaction<T>(work: (tx: Transaction) => Promise<T>, willLock?: string): Promise<T> {
    if (willLock === undefined) return this.#run(work);

    // Otherwise one busy server's actions would fill the pool, and every other server would wait with them.
    const deadline = performance.now() + this.#patienceMs;
    const result = (this.#lastInLine.get(willLock) ?? Promise.resolve()).then(() => {
      if (performance.now() > deadline) throw new Error('Timed out in the queue for a lock.');
      return this.#run(work);
    });
    const done = result.then(ignore, ignore).finally(() => {
      if (this.#lastInLine.get(willLock) === done) this.#lastInLine.delete(willLock);
    });
    this.#lastInLine.set(willLock, done);
    return result;
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #run<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const client = await this.#pool.connect();
    const tx = this.#transactionOn(client);
    try {
      // Stated, because a read after lock() has to see what the lock's last holder wrote.
      await tx.execute('begin isolation level read committed');
      const result = await work(tx);
      await tx.execute('commit');
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back too, and unlike a rollback it cannot hang on one that is broken.
      client.release(true);
      throw error;
    }
  }

  #transactionOn(client: pg.PoolClient): Transaction {
    const execute: Transaction['execute'] = async (text, values = []) => {
      const config = { text, values: [...values], rowMode: 'array' as const, query_timeout: QUERY_TIMEOUT_MS };
      const { fields, rows } = await client.query<Value[]>(config);
      const keys = fields.map(({ name }) => camelCase(name));
      return rows.map((row) => toRow(keys, row));
    };
    return {
      dialect: 'postgres',
      execute,
      executeScript: async (sql) => {
        await client.query(sql);
      },
      lock: async (key) => {
        await execute('select pg_advisory_xact_lock(hashtextextended($1, 0))', [key]);
      },
    };
  }
}
