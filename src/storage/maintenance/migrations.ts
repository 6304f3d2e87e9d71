import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundled } from '../../support/bundled.js';
import { Failure, messageOf } from '../../support/failure.js';
import type { Database, Dialect, Transaction } from '../database.js';

export interface Migration {
  version: number;
  name: string;
  sql: string;
}

/** Is called before each step of an upgrade, with a sentence that describes it. */
export type UpgradeProgress = (message: string) => void;

/** A line that starts a step of a long migration, and names it. */
const STEP = /^(?=-- Step: )/m;

const FIND_MIGRATIONS_TABLE: Record<Dialect, string> = {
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
export async function readVersion(tx: Pick<Transaction, 'dialect' | 'read'>): Promise<number> {
  if ((await tx.read(FIND_MIGRATIONS_TABLE[tx.dialect])).length === 0) return 0;
  const [row] = await tx.read('select max(version) as version from migrations');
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
export async function migrate(
  database: Database,
  migrations: readonly Migration[],
  progress: UpgradeProgress,
): Promise<void> {
  const isNew = (await database.transaction(readVersion)) === 0;
  const tell: UpgradeProgress = isNew ? () => undefined : progress;
  let applied: boolean;
  do applied = await database.transaction((tx) => applyNext(tx, migrations, tell));
  while (applied);
}

async function applyNext(
  tx: Transaction,
  migrations: readonly Migration[],
  progress: UpgradeProgress,
): Promise<boolean> {
  await tx.lock('migrations');
  const [next] = pendingMigrations(await readVersion(tx), migrations);
  if (!next) return false;
  const [preamble = '', ...steps] = next.sql.split(STEP);
  try {
    await tx.executeScript(`
      create table if not exists migrations (version integer primary key);
      insert into migrations values (${next.version});
      ${preamble}`);
    for (const [index, step] of steps.entries()) {
      const title = step.slice(step.indexOf(':') + 2, step.indexOf('\n'));
      progress(`Upgrading to format ${next.version}, step ${index + 1} of ${steps.length}: ${title}`);
      await tx.executeScript(step);
    }
  } catch (error) {
    throw new Failure(`Migration ${next.name} failed and was undone: ${messageOf(error)}.`, { cause: error });
  }
  return true;
}
