import type pg from 'pg';
import { camelCase, PATIENCE_MS, toRow, type Row, type Transaction, type Value } from '../database.js';

/** Ends the wait for a server that has gone silent without closing the connection. */
const QUERY_TIMEOUT_MS = 1.5 * PATIENCE_MS;

const statementNames = new Map<string, string>();
const directConnections = new WeakMap<pg.PoolClient, boolean>();

/** The commit was sent and its answer lost, so the transaction may or may not have taken effect. */
export class CommitInDoubt extends Error {
  override name = 'CommitInDoubt';
}

function nameOf(sql: string): string {
  let name = statementNames.get(sql);
  if (name === undefined) statementNames.set(sql, (name = `wordle_${statementNames.size}`));
  return name;
}

/**
 * A named statement is planned only once, but it belongs to one server process, and a pooler hands those around.
 * A pooler shows in the process ID that it makes up at login.
 */
async function isDirect(client: pg.PoolClient): Promise<boolean> {
  const probe = { text: 'select pg_backend_pid() as pid', query_timeout: QUERY_TIMEOUT_MS };
  const { rows } = await client.query<{ pid: number }>(probe);
  const direct = 'processID' in client && client.processID === rows[0]?.pid;
  directConnections.set(client, direct);
  return direct;
}

/** Sends statements without waiting for the answers to those before, so that all of one tick share a round trip. */
export class PostgresTransaction implements Transaction {
  readonly dialect = 'postgres';
  readonly #client: pg.PoolClient;
  readonly #namesStatements: boolean;
  /** The first statement to fail. Those behind it fail only because it did. */
  #failure: Error | undefined;
  #over = false;

  private constructor(client: pg.PoolClient, namesStatements: boolean) {
    this.#client = client;
    this.#namesStatements = namesStatements;
  }

  static async run<T>(pool: pg.Pool, work: (tx: PostgresTransaction) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    let tx: PostgresTransaction | undefined;
    try {
      tx = new PostgresTransaction(client, directConnections.get(client) ?? (await isDirect(client)));
      // Stated, because a read after a lock has to see what the lock's last holder wrote.
      tx.write('begin isolation level read committed');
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

  async read(sql: string, parameters: readonly Value[] = []): Promise<Row[]> {
    const { fields, rows } = await this.#send(sql, parameters, QUERY_TIMEOUT_MS);
    if (rows.length === 0) return [];
    const keys = fields.map(({ name }) => camelCase(name));
    return rows.map((row) => toRow(keys, row));
  }

  write(sql: string, parameters: readonly Value[] = []): void {
    // The next read, or the commit, reports its failure.
    this.#send(sql, parameters).catch(() => undefined);
  }

  async executeScript(sql: string): Promise<void> {
    await this.#send(sql, []);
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
    if (this.#failure) throw this.#failure;
    const { command } = await this.#send('commit', [], QUERY_TIMEOUT_MS).catch((cause: unknown) => {
      throw new CommitInDoubt(`The commit got no answer: ${String(this.#failure?.message)}`, { cause });
    });
    // After a failed statement, PostgreSQL answers a commit by rolling back, and calls that a success.
    if (command !== 'COMMIT') throw this.#firstFailure(new Error('The transaction was rolled back.'));
  }

  #send(text: string, values: readonly Value[], timeoutMs?: number): Promise<pg.QueryArrayResult<Value[]>> {
    if (this.#over) return Promise.reject(new Error('The transaction is over.'));
    const { stream } = this.#client.connection;
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    const name = this.#namesStatements && values.length > 0 ? nameOf(text) : undefined;
    const config = { name, text, values: values as Value[], rowMode: 'array' as const, query_timeout: timeoutMs };
    return new Promise((resolve, reject) => {
      this.#client.query<Value[]>(config, (error: Error | null, result) =>
        error ? reject(this.#firstFailure(error)) : resolve(result),
      );
    });
  }

  #firstFailure(error: Error): Error {
    return (this.#failure ??= error);
  }
}
