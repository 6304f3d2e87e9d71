import pg from 'pg';
import { messageOf } from '../../failure.js';
import { OutcomeUnknown, PATIENCE_MS, type Row, type Transaction, type Value } from '../database.js';
import { Flight, type Plans, type Statement } from './flight.js';

/** Ends the wait for a server that has gone silent without closing the connection, just after a lock's wait would. */
const SILENCE_MS = PATIENCE_MS + 250;
/** The class of errors about the connection. A pooler that has lost its server answers with one. */
const CONNECTION_EXCEPTION = '08';
/** A frozen process must not keep a server's lock from the others. */
const FROZEN_MS = 3 * PATIENCE_MS;

const plansByConnection = new WeakMap<pg.PoolClient, Plans | null>();

async function fly(client: pg.PoolClient, statements: readonly Statement[], plans: Plans | null): Promise<void> {
  const silence = setTimeout(() => client.connection.stream.destroy(new Error('PostgreSQL is silent.')), SILENCE_MS);
  await client.query(new Flight(statements, plans)).landed.finally(() => clearTimeout(silence));
}

/**
 * A named statement is planned only once, but it belongs to one server process, and a pooler hands those around.
 * A pooler shows in the process ID that it makes up at login.
 */
async function plansOf(client: pg.PoolClient): Promise<Plans | null> {
  if (!plansByConnection.has(client)) {
    const probe: Statement = { sql: 'select pg_backend_pid() as pid', values: [], rows: [] };
    await fly(client, [probe], null);
    const direct = 'processID' in client && client.processID === probe.rows[0]?.pid;
    plansByConnection.set(client, direct ? new Map() : null);
  }
  return plansByConnection.get(client) ?? null;
}

/** Holds statements back until one is waited for, and then sends all that have gathered in one round trip. */
export class PostgresTransaction implements Transaction {
  readonly dialect = 'postgres';
  readonly #client: pg.PoolClient;
  readonly #plans: Plans | null;
  #waiting: Statement[] = [];
  /** The latest flight. Each follows the one before, so after a failure all fail with its error. */
  #flight: Promise<void> = Promise.resolve();
  #boarding = false;
  #over = false;

  private constructor(client: pg.PoolClient, plans: Plans | null) {
    this.#client = client;
    this.#plans = plans;
  }

  static async run<T>(pool: pg.Pool, patienceMs: number, work: (tx: PostgresTransaction) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    let tx: PostgresTransaction | undefined;
    try {
      tx = new PostgresTransaction(client, await plansOf(client));
      // Stated, because a read after a lock has to see what the lock's last holder wrote.
      tx.write('begin isolation level read committed');
      // Set in each transaction, since a pooler refuses or drops settings that come with the login.
      tx.write(`set local lock_timeout = ${patienceMs}`);
      tx.write(`set local idle_in_transaction_session_timeout = ${FROZEN_MS}`);
      const result = await work(tx);
      await tx.#commit();
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back too, and unlike a rollback it cannot hang on one that is broken.
      client.release(true);
      throw error;
    } finally {
      if (tx) tx.#over = true;
    }
  }

  read(sql: string, values: readonly Value[] = []): Promise<Row[]> {
    const rows: Row[] = [];
    this.#waiting.push({ sql, values, rows });
    return this.#nextFlight().then(() => rows);
  }

  write(sql: string, values: readonly Value[] = []): void {
    this.#waiting.push({ sql, values, rows: [] });
  }

  async executeScript(sql: string): Promise<void> {
    await this.#nextFlight();
    await this.#client.query(sql);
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
    await this.#flight;
    try {
      await this.read('commit');
    } catch (cause) {
      // A write that fails keeps the commit behind it from running.
      const refused = cause instanceof pg.DatabaseError && cause.severity === 'ERROR';
      if (refused && !cause.code?.startsWith(CONNECTION_EXCEPTION)) throw cause;
      throw new OutcomeUnknown(`The commit got no answer: ${messageOf(cause)}`, { cause });
    }
  }

  #nextFlight(): Promise<void> {
    if (this.#boarding) return this.#flight;
    this.#boarding = true;
    return (this.#flight = this.#flight.then(async () => {
      // By then, all the work that the last answer set going has asked for what it needs next.
      await new Promise((resolve) => process.nextTick(resolve));
      if (this.#over) throw new Error('The transaction is over.');
      this.#boarding = false;
      const statements = this.#waiting;
      this.#waiting = [];
      await fly(this.#client, statements, this.#plans);
    }));
  }
}
