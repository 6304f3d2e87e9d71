import type { ExpressionBuilder, InsertQueryBuilder, Kysely, Selectable } from 'kysely';
import type { Row, Value } from './database.js';
import { change, query, queryOne, type Runner, type Slots } from './query.js';
import { PRIMARY_KEYS, type Schema } from './schema.js';

/** The statements that need no more than a table's name. Those that write take its `Key` and some `Other` columns. */
interface Table<Stored, Key extends keyof Stored, Read> {
  findBy<By extends keyof Stored>(...by: By[]): Runner<Pick<Stored, By>, Promise<Read | undefined>>;
  /** The rows come in no particular order. */
  listBy<By extends keyof Stored>(...by: By[]): Runner<Pick<Stored, By>, Promise<Read[]>>;
  deleteBy<By extends keyof Stored>(...by: By[]): Runner<Pick<Stored, By>, void>;
  /** Like `deleteBy`, but waits for the rows that it has deleted. */
  takeBy<By extends keyof Stored>(...by: By[]): Runner<Pick<Stored, By>, Promise<Read[]>>;
  insert(): Runner<Stored, void>;
  insertIfAbsent<Other extends keyof Stored = keyof Stored>(): Runner<Pick<Stored, Key | Other>, void>;
  /** Like `insertIfAbsent`, but waits for the row, and returns nothing if it was there already. */
  tryInsert(): Runner<Stored, Promise<Read | undefined>>;
  upsert<Other extends keyof Stored = keyof Stored>(): Runner<Pick<Stored, Key | Other>, void>;
  update<Other extends keyof Stored>(): Runner<Pick<Stored, Key | Other>, void>;
}

type Stored<Name extends keyof Schema> = Selectable<Schema[Name]>;
type KeyOf<Name extends keyof Schema> = (typeof PRIMARY_KEYS)[Name][number] & keyof Stored<Name>;
/** Kysely cannot follow a table that is only named at run time, so `Table` does the checking in its place. */
type AnySchema = Record<string, Row>;
type Given = Slots<Record<string, Value>>;

/** Makes the plainest statements on a table. `convert` turns each row that they read into what the service works with. */
export function table<Name extends keyof Schema, Read = Stored<Name>>(
  name: Name,
  convert?: (row: Stored<Name>) => Read,
): Table<Stored<Name>, KeyOf<Name>, Read> {
  const key: string[] = [...PRIMARY_KEYS[name]];
  const from: string = name;
  const loose = (db: Kysely<Schema>): Kysely<AnySchema> => db as unknown as Kysely<AnySchema>;
  const only = (given: Given, columns: string[]): Given =>
    Object.fromEntries(columns.map((column) => [column, given[column]])) as Given;
  const withoutKey = (row: Given): Given =>
    Object.fromEntries(Object.entries(row).filter(([column]) => !key.includes(column)));
  const matching = (given: Given, by: string[]) => (is: ExpressionBuilder<AnySchema, string>) =>
    is.and(only(given, by));
  const select = (by: string[]) => (db: Kysely<Schema>, given: Given) =>
    loose(db).selectFrom(from).selectAll().where(matching(given, by));
  const remove = (by: string[]) => (db: Kysely<Schema>, given: Given) =>
    loose(db).deleteFrom(from).where(matching(given, by));
  const into = (db: Kysely<Schema>, row: Given): InsertQueryBuilder<AnySchema, string, unknown> =>
    loose(db).insertInto(from).values(row);
  const ifAbsent: typeof into = (db, row) => into(db, row).onConflict((conflict) => conflict.doNothing());
  const orUpdate: typeof into = (db, row) =>
    into(db, row).onConflict((conflict) => conflict.columns(key).doUpdateSet(withoutKey(row)));
  const read = convert as ((row: unknown) => Read) | undefined;

  return {
    findBy: (...by: string[]) => queryOne(select(by), read),
    listBy: (...by: string[]) => query(select(by), read),
    deleteBy: (...by: string[]) => change(remove(by)),
    takeBy: (...by: string[]) => query((db, given: Given) => remove(by)(db, given).returningAll(), read),
    insert: () => change(into),
    insertIfAbsent: () => change(ifAbsent),
    tryInsert: () => queryOne((db, row: Given) => ifAbsent(db, row).returningAll(), read),
    upsert: () => change(orUpdate),
    update: () =>
      change((db, row: Given) => loose(db).updateTable(from).set(withoutKey(row)).where(matching(row, key))),
  } as Table<Stored<Name>, KeyOf<Name>, Read>;
}
