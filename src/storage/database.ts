export type Dialect = 'sqlite' | 'postgres';
export type Value = string | number | null;
export type Row = Record<string, Value>;

export interface Transaction {
  readonly dialect: Dialect;
  /** Runs one statement. Rows come back with camelCase keys. */
  execute(sql: string, parameters?: readonly Value[]): Promise<Row[]>;
  /** Runs several statements, for as long as they take. */
  executeScript(sql: string): Promise<void>;
  /** Waits until no other transaction, in any process, holds `key`, and holds it to the end of this one. */
  lock(key: string): Promise<void>;
}

export interface Database {
  readonly dialect: Dialect;
  /**
   * Runs `work` whole or not at all, and resolves once that is on disk. `work` must await nothing but its queries.
   * `willLock` names a key that it is going to lock, so that it can wait its turn without holding a connection.
   */
  transaction<T>(work: (tx: Transaction) => Promise<T>, willLock?: string): Promise<T>;
  close(): Promise<void>;
}

/** How long a transaction waits for a lock or a connection before it fails. */
export const PATIENCE_MS = 10_000;

export function camelCase(column: string): string {
  return column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function toRow(keys: readonly string[], values: readonly Value[]): Row {
  const row: Row = {};
  for (const [at, key] of keys.entries()) row[key] = values[at] ?? null;
  return row;
}
