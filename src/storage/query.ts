import {
  CamelCasePlugin,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Compilable,
  type CompiledQuery,
  type RawBuilder,
} from 'kysely';
import type { Dialect, Transaction, Value } from './database.js';
import type { Schema } from './schema.js';

// Kysely checks the queries against the schema and writes each dialect's SQL. The Database classes run it.
export const BUILDERS: Record<Dialect, Kysely<Schema>> = {
  sqlite: new Kysely({
    plugins: [new CamelCasePlugin()],
    dialect: {
      createDriver: () => new DummyDriver(),
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  }),
  postgres: new Kysely({
    plugins: [new CamelCasePlugin()],
    dialect: {
      createDriver: () => new DummyDriver(),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  }),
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

/** Compiles a statement once for each dialect, since building it costs more than running it. */
function prepare<Parameters extends Values<Parameters>>(
  build: Build<Parameters, unknown>,
): (dialect: Dialect, parameters: Parameters) => [sql: string, values: Value[]] {
  const compiled: Partial<Record<Dialect, CompiledQuery>> = {};

  function compile(dialect: Dialect, names: string[]): CompiledQuery {
    const slots = Object.fromEntries(names.map((name) => [name, sql`${new Placeholder(name)}`]));
    return build(BUILDERS[dialect], slots as Slots<Parameters>).compile();
  }

  return (dialect, parameters) => {
    const statement = (compiled[dialect] ??= compile(dialect, Object.keys(parameters)));
    const values = statement.parameters.map((slot) =>
      slot instanceof Placeholder ? parameters[slot.name as keyof Parameters] : (slot as Value),
    );
    return [statement.sql, values];
  };
}

/** A statement whose rows are waited for. */
export function query<Parameters extends Values<Parameters>, Result>(
  build: Build<Parameters, Result>,
): (tx: Transaction, parameters: Parameters) => Promise<Result[]> {
  const bind = prepare(build);
  return (tx, parameters) => tx.read(...bind(tx.dialect, parameters)) as Promise<Result[]>;
}

/** A query for at most one row. */
export function queryOne<Parameters extends Values<Parameters>, Result>(
  build: Build<Parameters, Result>,
): (tx: Transaction, parameters: Parameters) => Promise<Result | undefined> {
  const run = query(build);
  return (tx, parameters) => run(tx, parameters).then((rows) => rows[0]);
}

/** A statement that nobody waits for, and which so costs no round trip. */
export function change<Parameters extends Values<Parameters>>(
  build: Build<Parameters, unknown>,
): (tx: Transaction, parameters: Parameters) => void {
  const bind = prepare(build);
  return (tx, parameters) => tx.write(...bind(tx.dialect, parameters));
}
