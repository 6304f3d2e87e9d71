export type Dialect = 'sqlite' | 'postgres';
export type Value = string | number | null;
export type Row = Record<string, Value>;

export interface Transaction {
  readonly dialect: Dialect;
  /** Runs a statement for its rows, which have camelCase keys. Reads awaited together share one round trip. */
  read(sql: string, parameters?: readonly Value[]): Promise<Row[]>;
  /** Sends a statement without waiting for it. Later ones see its effect, and if it fails, so does the transaction. */
  write(sql: string, parameters?: readonly Value[]): void;
  /** Runs several statements, for as long as they take. */
  executeScript(sql: string): Promise<void>;
  /** Waits until no other transaction, in any process, holds `key`, and holds it to the end of this one. */
  lock(key: string): Promise<void>;
}

export type Work<T> = (tx: Transaction) => Promise<T>;

/** A place in the line for a lock. */
export interface Turn {
  key: string;
  /**
   * Work on different parts of what a key guards may be interleaved. Whatever it writes outside its own part must then
   * come out right in any order.
   */
  part?: string;
}

export interface Database {
  readonly dialect: Dialect;
  /**
   * Runs `work` whole or not at all, and resolves once that is on disk. `work` must await nothing but its queries.
   *
   * With a `turn`, it runs under that lock, after earlier work for the same key, and must take no other lock. It may
   * then share a commit with other work, and be run again if that work fails.
   */
  transaction<T>(work: Work<T>, turn?: Turn): Promise<T>;
  close(): Promise<void>;
}

/** Work that waits to be run in a batch. */
export interface Job {
  /** Does the work, and returns how to deliver its result once that is durable. */
  run: Work<() => void>;
  reject(error: unknown): void;
  deadline: number;
}

export function enqueue<T>(work: Work<T>, patienceMs: number, add: (job: Job) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const run: Job['run'] = async (tx) => {
      const result = await work(tx);
      return () => resolve(result);
    };
    add({ run, reject, deadline: performance.now() + patienceMs });
  });
}

/** How long a transaction waits for a lock or a connection. Its member has the apology within ten seconds. */
export const PATIENCE_MS = 9500;

/** The transaction may or may not have taken effect, as when the answer to its commit is lost. */
export class OutcomeUnknown extends Error {
  override name = 'OutcomeUnknown';
}

export function camelCase(column: string): string {
  return column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}
