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

/** A limit written into the SQL. SQLite plans a query afresh at every run if its limit is a parameter. */
export const ONE_ROW = sql.lit(1);

class Placeholder {
  constructor(readonly name: string) {}
}

type Build<Parameters, Result> = (db: Kysely<Schema>, parameters: Parameters) => Compilable<Result>;

/**
 * A query that is compiled once for each dialect, since building it costs more than running it. `build` sees
 * placeholders, not values: it may pass its parameters on, but not compute with them or branch on them.
 */
export function query<Parameters extends Record<keyof Parameters, Value>, Result>(
  build: Build<Parameters, Result>,
): (tx: Transaction, parameters: Parameters) => Promise<Result[]> {
  const compiled: Partial<Record<Dialect, CompiledQuery>> = {};

  function compile(dialect: Dialect, names: string[]): CompiledQuery {
    const placeholders = Object.fromEntries(names.map((name) => [name, new Placeholder(name)]));
    return build(BUILDERS[dialect], placeholders as unknown as Parameters).compile();
  }

  return (tx, parameters) => {
    const statement = (compiled[tx.dialect] ??= compile(tx.dialect, Object.keys(parameters)));
    const values = statement.parameters.map((slot) =>
      slot instanceof Placeholder ? parameters[slot.name as keyof Parameters] : (slot as Value),
    );
    return tx.execute(statement.sql, values) as Promise<Result[]>;
  };
}

/** A query for at most one row. */
export function queryOne<Parameters extends Record<keyof Parameters, Value>, Result>(
  build: Build<Parameters, Result>,
): (tx: Transaction, parameters: Parameters) => Promise<Result | undefined> {
  const run = query(build);
  return (tx, parameters) => run(tx, parameters).then((rows) => rows[0]);
}
