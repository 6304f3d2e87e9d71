import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundled } from '../../support/bundled.js';
import { codeOf, Failure, messageOf } from '../../support/failure.js';
import type { Database, Dialect, Transaction, Work } from '../database.js';

export interface Migration {
  version: number;
  name: string;
  sql: string;
}

/** Is called before each step of an upgrade, with a sentence that describes it. */
export type UpgradeProgress = (message: string) => void;

/** A line that starts a step of a long migration, and names it. */
const STEP = /^(?=-- Step: )/m;

const QUIET_WAIT_MS = 1000;
const WAITING = 'Waiting for a lock on the database. Another process is upgrading it, or was until it was killed.';
/** SQLite's code, and PostgreSQL's. */
const LOCK_TIMEOUT = /^SQLITE_BUSY|^55P03$/;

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

/**
 * Applies what is missing, each file in its own transaction. Safe to run from several processes at once.
 * `version` is the format as it was read without any lock, which a database that is up to date then never waits for.
 */
export async function migrate(
  database: Database,
  version: number,
  migrations: readonly Migration[],
  progress: UpgradeProgress,
): Promise<void> {
  if (pendingMigrations(version, migrations).length === 0) return;
  const tell: UpgradeProgress = version === 0 ? () => undefined : progress;
  let applied: boolean;
  do applied = await whenUnlocked(database, progress, (tx) => applyNext(tx, migrations, tell));
  while (applied);
}

/**
 * Runs `work` under the migrations' lock, however long another process holds that. PostgreSQL goes on with the statement
 * of a process that was killed, and keeps its lock until that statement ends.
 */
async function whenUnlocked<T>(database: Database, progress: UpgradeProgress, work: Work<T>): Promise<T> {
  const notice = setTimeout(() => progress(WAITING), QUIET_WAIT_MS);
  try {
    for (;;) {
      try {
        return await database.transaction(async (tx) => {
          await tx.lock('migrations');
          clearTimeout(notice);
          return work(tx);
        });
      } catch (error) {
        if (!LOCK_TIMEOUT.test(String(codeOf(error)))) throw error;
      }
    }
  } finally {
    clearTimeout(notice);
  }
}

async function applyNext(
  tx: Transaction,
  migrations: readonly Migration[],
  progress: UpgradeProgress,
): Promise<boolean> {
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
