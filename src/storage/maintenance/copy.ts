import { createHash } from 'node:crypto';
import { sql, type Compilable, type Kysely } from 'kysely';
import type { DatabaseLocation } from '../../config.js';
import { Failure, messageOf } from '../../support/failure.js';
import type { Database, Row, Transaction, Value } from '../database.js';
import { describeLocation, openDatabase, requireExisting } from '../open.js';
import { BUILDERS } from '../query.js';
import { PRIMARY_KEYS } from '../schema.js';
import { readFormat } from './read-format.js';

export type CopyProgress = (step: 'copied' | 'verified', table: string, rows: number, total: number) => void;

const PAGE_ROWS = 1000;
const TABLES: [string, readonly string[]][] = Object.entries(PRIMARY_KEYS);

/** A table's fingerprint. It sums the rows' hashes, because the two databases return text keys in different orders. */
interface Digest {
  rows: number;
  sum: bigint;
}

/** Is given each page of a table, and the number of rows so far, that page's included. */
type PageHandler = (page: Row[], rows: number) => Promise<void> | void;

type AnyTables = Kysely<Record<string, Row>>;

function run(tx: Transaction, build: (db: AnyTables) => Compilable): Promise<Row[]> {
  const statement = build(BUILDERS[tx.dialect] as unknown as AnyTables).compile();
  return tx.read(statement.sql, statement.parameters as Value[]);
}

async function countRows(tx: Transaction, table: string): Promise<number> {
  const [row] = await run(tx, (db) => db.selectFrom(table).select(db.fn.countAll().as('count')));
  return Number(row?.count);
}

/** Reads a whole table a page at a time, in the order of its primary key. */
async function scan(tx: Transaction, table: string, key: readonly string[], onPage: PageHandler): Promise<Digest> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const digest = { rows: 0, sum: 0n };
  for (let page: Row[] = []; ;) {
    const last = page.at(-1);
    page = await run(tx, (db) => {
      const rows = db.selectFrom(table).selectAll().orderBy(columns).limit(PAGE_ROWS);
      return last ? rows.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`) : rows;
    });
    if (page.length === 0) return digest;
    digest.rows += page.length;
    for (const row of page) digest.sum += createHash('sha256').update(JSON.stringify(row)).digest().readBigUInt64BE();
    await onPage(page, digest.rows);
  }
}

async function copyRows(from: Transaction, to: Transaction, progress: CopyProgress): Promise<Map<string, Digest>> {
  // All tables must come from one instant. On SQLite the transaction's lock already ensures that.
  if (from.dialect === 'postgres') from.write('set transaction isolation level repeatable read');
  const digests = new Map<string, Digest>();
  for (const [table, key] of TABLES) {
    const total = await countRows(from, table);
    const digest = await scan(from, table, key, async (page, rows) => {
      await run(to, (db) => db.insertInto(table).values(page));
      progress('copied', table, rows, total);
    });
    digests.set(table, digest);
  }
  return digests;
}

/**
 * Copies every row into an empty database of the same format, reads it back to compare, and only then commits.
 * Returns the number of rows.
 */
export function copyDatabase(source: Database, target: Database, progress: CopyProgress): Promise<number> {
  return target.transaction(async (to) => {
    await to.lock('copy');
    for (const [table] of TABLES) {
      if ((await countRows(to, table)) > 0) throw new Failure('The target database is not empty. Nothing was copied.');
    }
    const digests = await source.transaction((from) => copyRows(from, to, progress));

    let rows = 0;
    for (const [table, key] of TABLES) {
      const expected = digests.get(table) ?? { rows: 0, sum: 0n };
      const found = await scan(to, table, key, (_, read) => progress('verified', table, read, expected.rows));
      if (found.rows !== expected.rows || found.sum !== expected.sum) {
        throw new Failure(`The copy of ${table} differs from the original, so the whole copy was undone.`);
      }
      rows += found.rows;
    }
    return rows;
  });
}

/** Opens two databases, and copies the first into the second. Returns the number of rows. */
export async function transfer(from: DatabaseLocation, to: DatabaseLocation, progress: CopyProgress): Promise<number> {
  requireExisting(from);
  // A bot may be running on the source, so it must not be migrated here.
  const { version, current } = await readFormat(from);
  if (version === 0) throw new Failure(`The database ${describeLocation(from)} holds nothing of the bot's.`);
  if (!current)
    throw new Failure(`The database has the older format ${version}. Use the version of wordle-bot that runs on it.`);

  const source = await openDatabase(from);
  try {
    const target = await openDatabase(to);
    return await copyDatabase(source, target, progress).finally(() => target.close());
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`The copy failed and was undone: ${messageOf(error)}.`, { cause: error });
  } finally {
    await source.close();
  }
}
