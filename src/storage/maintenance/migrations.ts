import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundled } from '../../bundled.js';
import { Failure, messageOf } from '../../failure.js';
import type { Database, Dialect, Transaction } from '../database.js';

export interface Migration {
  version: number;
  name: string;
  sql: string;
}

const FIND_LEDGER: Record<Dialect, string> = {
  sqlite: "select 1 from sqlite_schema where name = 'migrations'",
  postgres: "select 1 from pg_tables where tablename = 'migrations' and schemaname = current_schema()",
};

export function readMigrations(dialect: Dialect): Migration[] {
  const folder = bundled(`migrations/${dialect}`);
  return readdirSync(folder)
    .filter((name) => /^\d+-.+\.sql$/.test(name))
    .map((name) => ({ version: parseInt(name, 10), name, sql: readFileSync(join(folder, name), 'utf8') }))
    .sort((a, b) => a.version - b.version);
}

/** The database's format version: 0 when it is new. */
export async function readVersion(tx: Pick<Transaction, 'dialect' | 'execute'>): Promise<number> {
  if ((await tx.execute(FIND_LEDGER[tx.dialect])).length === 0) return 0;
  const [row] = await tx.execute('select max(version) as version from migrations');
  return Number(row?.version ?? 0);
}

/** The migrations that a database of `version` still needs. Refuses one that is newer than the program. */
export function pendingMigrations(version: number, migrations: readonly Migration[]): Migration[] {
  const latest = migrations.at(-1)?.version ?? 0;
  if (version > latest) {
    throw new Failure(
      `The database has format ${version}, newer than this program's ${latest}, and was left untouched. ` +
        'Upgrade wordle-bot, or restore a backup.',
    );
  }
  return migrations.filter((migration) => migration.version > version);
}

/** Applies what is missing, each file in its own transaction. Safe to run from several processes at once. */
export async function migrate(database: Database, migrations: readonly Migration[]): Promise<void> {
  let applied: boolean;
  do applied = await database.transaction((tx) => applyNext(tx, migrations));
  while (applied);
}

async function applyNext(tx: Transaction, migrations: readonly Migration[]): Promise<boolean> {
  await tx.lock('migrations');
  const [next] = pendingMigrations(await readVersion(tx), migrations);
  if (!next) return false;
  try {
    await tx.executeScript(`
      create table if not exists migrations (version integer primary key);
      insert into migrations values (${next.version});
      ${next.sql}`);
  } catch (error) {
    throw new Failure(`Migration ${next.name} failed and was undone: ${messageOf(error)}.`);
  }
  return true;
}
