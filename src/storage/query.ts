import {
  CamelCasePlugin,
  Kysely,
  PostgresDialect,
  sql,
  SqliteDialect,
  type Compilable,
  type CompiledQuery,
  type RawBuilder,
} from 'kysely';
import type { Dialect, Transaction, Value } from './database.js';
import type { Schema } from './schema.js';

const plugins = [new CamelCasePlugin()];
const noConnection = (): Promise<never> => Promise.reject(new Error('Run a statement with query or change.'));

// Kysely checks the queries against the schema and writes each dialect's SQL. The Database classes run it.
export const BUILDERS: Record<Dialect, Kysely<Schema>> = {
  sqlite: new Kysely({ plugins, dialect: new SqliteDialect({ database: noConnection }) }),
  postgres: new Kysely({ plugins, dialect: new PostgresDialect({ pool: noConnection }) }),
};

/** For a hint to SQLite's planner that would mislead PostgreSQL's. */
export function isSqlite(db: Kysely<Schema>): boolean {
  return db === BUILDERS.sqlite;
}

/** A limit written into the SQL. SQLite plans a query afresh at every run if its limit is a parameter. */
export const ONE_ROW = sql.lit(1);
export const SOME_ROWS = sql.lit(100);
export const PAGE_OF_ROWS = sql.lit(500);

class Placeholder {
  constructor(readonly name: string) {}
}

/** A query's parameters while it is built. They stand for values, so it can pass them on but not compute with them. */
export type Slots<Parameters> = { [Name in keyof Parameters]: RawBuilder<Parameters[Name]> };

type Values<Parameters> = Record<keyof Parameters, Value>;
type Build<Parameters, Result> = (db: Kysely<Schema>, slots: Slots<Parameters>) => Compilable<Result>;

/** Runs a statement. An extra key is a type error even in a spread, since it could become a column or a condition. */
export type Runner<Parameters, Result> = <Given extends Parameters>(
  tx: Transaction,
  parameters: Given & Record<Exclude<keyof Given, keyof Parameters>, never>,
) => Result;

interface Compiled extends Pick<CompiledQuery, 'sql' | 'parameters'> {
  /** The keys that shaped the SQL, if the builder listed them as `values(row)` does. Null if it used each by name. */
  keys: string[] | null;
}

function compile<Parameters>(build: Build<Parameters, unknown>, dialect: Dialect, given: object): Compiled {
  let keys: string[] | null = null;
  const slots = new Proxy(
    { ...given },
    { get: (_, name) => sql`${new Placeholder(String(name))}`, ownKeys: () => (keys = Object.keys(given)) },
  );
  return { ...build(BUILDERS[dialect], slots as Slots<Parameters>).compile(), keys };
}

/**
 * Compiles a statement once for each dialect, since building it costs more than running it. An object can have more keys
 * than its type says, so every call is checked: it runs only SQL that its own keys would have built, or else it throws.
 */
function prepare<Parameters extends Values<Parameters>, Result>(
  build: Build<Parameters, unknown>,
  run: (tx: Transaction, sql: string, values: Value[]) => Result,
): (tx: Transaction, parameters: Parameters) => Result {
  const cache: Partial<Record<Dialect, Compiled>> = {};

  return (tx, parameters) => {
    const compiled = (cache[tx.dialect] ??= compile(build, tx.dialect, parameters));
    const { keys } = compiled;
    if (keys && (Object.keys(parameters).length !== keys.length || !keys.every((key) => key in parameters))) {
      // The first call may have been the wrong one, so its SQL is not kept.
      cache[tx.dialect] = undefined;
      throw new TypeError(`Given (${Object.keys(parameters).join()}), but earlier (${keys.join()}): ${compiled.sql}`);
    }
    const values = compiled.parameters.map((slot) => {
      if (!(slot instanceof Placeholder)) return slot as Value;
      const value = parameters[slot.name as keyof Parameters] as Value | undefined;
      if (value === undefined) throw new TypeError(`Given no value for ${slot.name}: ${compiled.sql}`);
      return value;
    });
    return run(tx, compiled.sql, values);
  };
}

/** A statement whose rows are waited for. `convert` turns each into what the service works with. */
export function query<Parameters extends Values<Parameters>, Result, Converted = Result>(
  build: Build<Parameters, Result>,
  convert?: (row: Result) => Converted,
): Runner<Parameters, Promise<Converted[]>> {
  return prepare(build, (tx, text, values) => {
    const rows = tx.read(text, values) as Promise<(Result & Converted)[]>;
    return convert ? rows.then((all) => all.map(convert)) : rows;
  });
}

/** A query for at most one row. */
export function queryOne<Parameters extends Values<Parameters>, Result, Converted = Result>(
  build: Build<Parameters, Result>,
  convert?: (row: Result) => Converted,
): Runner<Parameters, Promise<Converted | undefined>> {
  const select = query(build, convert);
  return (tx, parameters) => select(tx, parameters).then((rows) => rows[0]);
}

/** A statement that nobody waits for, so that it costs no round trip. */
export function change<Parameters extends Values<Parameters>>(
  build: Build<Parameters, unknown>,
): Runner<Parameters, void> {
  return prepare(build, (tx, text, values) => tx.write(text, values));
}
