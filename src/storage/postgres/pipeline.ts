// This file speaks PostgreSQL's protocol through parts of `pg` that it does not document: the connection's `parse` and
// `bind`, and the `handle…` methods that the client calls. Any release may change those, so package.json pins `pg` to
// one version. Run the tests on PostgreSQL before moving the pin.
import pg from 'pg';
import { blankRow, camelCase, type Row, type Value } from '../database.js';

const { INT2, INT4, INT8, FLOAT8, NUMERIC } = pg.types.builtins;
// Instants and counts are bigint, but none comes near 2^53.
const NUMBER_TYPES: readonly number[] = [INT2, INT4, INT8, FLOAT8, NUMERIC];

export interface Statement {
  sql: string;
  values: readonly Value[];
  /** Filled in as the answer arrives. */
  rows: Row[];
}

/** A statement as a connection has prepared it. PostgreSQL does not keep one whose name is empty. */
interface Prepared {
  name: string;
  columns: { key: string; isNumber: boolean }[];
  blank?: Row;
}

/** A connection's named statements, by their SQL. */
export type StatementCache = Map<string, Prepared>;

/**
 * Statements that share one round trip. The first error skips the rest. The pipeline mode of `pg` has each statement
 * described and answered by itself, which takes both ends about twice as long.
 */
export class Pipeline implements pg.Submittable {
  readonly done: Promise<void>;
  readonly #statements: readonly Statement[];
  readonly #cache: StatementCache | null;
  readonly #prepared: Prepared[] = [];
  #answered = 0;
  handleReadyForQuery!: () => void;
  handleError!: (error: Error) => void;

  /** `cache` is null if the connection cannot keep named statements. */
  constructor(statements: readonly Statement[], cache: StatementCache | null) {
    this.#statements = statements;
    this.#cache = cache;
    this.done = new Promise((resolve, reject) => {
      this.handleReadyForQuery = resolve;
      this.handleError = reject;
    });
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const { sql, values } of this.#statements) {
      const cached = this.#cache?.get(sql);
      const prepared = cached ?? this.#name(sql, values);
      this.#prepared.push(prepared);
      if (!cached) connection.parse({ name: prepared.name, text: sql, types: [] }, true);
      connection.bind({ statement: prepared.name, values: values.map((value) => value?.toString() ?? null) }, true);
      if (!cached) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const prepared = this.#prepared[this.#answered];
    if (!prepared) return;
    prepared.columns = fields.map(({ name, dataTypeID }) => ({
      key: camelCase(name),
      isNumber: NUMBER_TYPES.includes(dataTypeID),
    }));
    prepared.blank = blankRow(prepared.columns.map(({ key }) => key));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const prepared = this.#prepared[this.#answered];
    const row = { ...prepared?.blank };
    prepared?.columns.forEach(({ key, isNumber }, at) => {
      const text = fields[at] ?? null;
      row[key] = isNumber && text !== null ? Number(text) : text;
    });
    this.#statements[this.#answered]?.rows.push(row);
  }

  handleCommandComplete(): void {
    this.#answered += 1;
  }

  /** Only a statement with parameters gets a name, since only those are run again and again. */
  #name(sql: string, values: readonly Value[]): Prepared {
    if (!this.#cache || values.length === 0) return { name: '', columns: [] };
    const prepared = { name: `wordle_${this.#cache.size}`, columns: [] };
    this.#cache.set(sql, prepared);
    return prepared;
  }
}
