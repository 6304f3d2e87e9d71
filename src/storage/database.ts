export type Dialect = 'sqlite' | 'postgres';
export type Value = string | number | null;
export type Row = Record<string, Value>;

/** A statement that fails makes the whole transaction fail, even if the work catches its error. */
export interface Transaction {
  readonly dialect: Dialect;
  /** Runs a statement for its rows, which have camelCase keys. Reads awaited together share one round trip. */
  read(sql: string, values?: readonly Value[]): Promise<Row[]>;
  /** Sends a statement without waiting for it. Later statements see its effect. */
  write(sql: string, values?: readonly Value[]): void;
  /** Runs several statements, for as long as they take. */
  executeScript(sql: string): Promise<void>;
  /** Waits until no other transaction, in any process, holds `key`, and holds it to the end of this one. */
  lock(key: string): Promise<void>;
}

export type Work<T> = (tx: Transaction) => Promise<T>;

/** Says which other work a transaction must not overlap. */
export interface Ordering {
  /** Work with the same key, such as a server's ID, runs in the order of its arrival and holds that key's lock. */
  key: string;
  /**
   * Work on different parts of a key, such as two members' own games, may overlap. Whatever it writes outside its own
   * part must then come out right in any order.
   */
  part?: string;
}

export interface Database {
  readonly dialect: Dialect;
  /**
   * Runs `work` whole or not at all, and resolves once that is on disk. `work` must await nothing but its queries.
   *
   * With an `ordering`, the work may share a commit with other work, and is run again if that work fails. It then
   * holds the lock of its key, and asking for another lock is an error.
   */
  transaction<T>(work: Work<T>, ordering?: Ordering): Promise<T>;
  close(): Promise<void>;
}

/** How long a transaction waits for a lock or a connection, so that a member has an apology within ten seconds. */
export const TIMEOUT_MS = 9500;

/** The transaction may or may not have taken effect, as when the answer to its commit is lost. */
export class OutcomeUnknown extends Error {
  override name = 'OutcomeUnknown';
}

export function camelCase(column: string): string {
  return column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A row to copy and fill in. V8 would turn a wide row that gained its keys one by one into a slow hash table. */
export function blankRow(keys: readonly string[]): Row {
  return Object.fromEntries(keys.map((key) => [key, null]));
}
