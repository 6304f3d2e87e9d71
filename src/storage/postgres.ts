import pg from 'pg';
import { camelCase, PATIENCE_MS, toRow, type Database, type Transaction, type Value } from './database.js';

const POOL_SIZE = 10;

// Instants and counts are bigint, which the driver would hand over as strings. None comes near 2^53.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

// A broken connection also fails the query that uses it, which is where it gets reported.
const ignore = (): void => undefined;

export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  readonly #pool: pg.Pool;
  /** Ends the wait for a server that has gone silent without closing the connection. */
  readonly #queryTimeoutMs: number;

  constructor(url: string, patienceMs = PATIENCE_MS) {
    this.#queryTimeoutMs = patienceMs + PATIENCE_MS / 2;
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
    this.#pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  }

  async transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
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

  close(): Promise<void> {
    return this.#pool.end();
  }

  #transactionOn(client: pg.PoolClient): Transaction {
    const execute: Transaction['execute'] = async (text, values = []) => {
      const config = { text, values: [...values], rowMode: 'array' as const, query_timeout: this.#queryTimeoutMs };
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
