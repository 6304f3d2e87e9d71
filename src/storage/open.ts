import { existsSync } from 'node:fs';
import type { DatabaseLocation } from '../config.js';
import { codeOf, Failure, messageOf } from '../support/failure.js';
import type { Database } from './database.js';
import {
  migrate,
  readMigrations,
  readVersion,
  type Migration,
  type UpgradeProgress,
} from './maintenance/migrations.js';
import { adviceOn } from './postgres/advice.js';

interface Upgrade {
  migrations?: readonly Migration[];
  progress?: UpgradeProgress;
}

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EACCES: 'it or its folder is not writable',
  EROFS: 'its disk is not writable',
  SQLITE_CANTOPEN: 'it cannot be opened as a file',
  SQLITE_READONLY: 'it is not writable',
};

/** Where the database is, without its password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.dialect === 'sqlite') return location.path;
  if (!URL.canParse(location.url)) return 'at a malformed postgres:// URL';
  const { host, pathname } = new URL(location.url);
  return `postgres://${host}${pathname}`;
}

export function databaseFailure(location: DatabaseLocation, error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (/bindings file|NODE_MODULE_VERSION/.test(messageOf(error))) {
    return new Failure(
      'The SQLite driver is not built for this Node.js. Run: npm install-scripts approve better-sqlite3 (on npm 12), ' +
        'then npm rebuild better-sqlite3',
      { cause: error },
    );
  }
  const reason = (location.dialect === 'sqlite' ? REASONS[String(codeOf(error))] : undefined) ?? messageOf(error);
  const advice = (location.dialect === 'postgres' && adviceOn(error)) || 'Mend that, or name another database.';
  return new Failure(`Cannot use the database ${describeLocation(location)}: ${reason}. ${advice}`, { cause: error });
}

/** For commands that read a database, where opening would create an empty one. */
export function requireExisting(location: DatabaseLocation): void {
  if (location.dialect === 'sqlite' && !existsSync(location.path)) {
    throw new Failure(`There is no database at ${location.path}. Run this in the bot's folder, or set DATABASE_URL.`);
  }
}

/** Opens the database and brings it up to this program's format. */
export async function openDatabase(
  location: DatabaseLocation,
  { migrations = readMigrations(location.dialect), progress = () => undefined }: Upgrade = {},
): Promise<Database> {
  let database: Database | undefined;
  try {
    let version: number;
    // Each driver is loaded only for those who use it.
    if (location.dialect === 'postgres') {
      database = new (await import('./postgres/database.js')).PostgresDatabase(location.url);
      version = await database.transaction(readVersion);
    } else {
      const { connectSqlite } = await import('./sqlite/file.js');
      ({ database, version } = await connectSqlite(location.path, migrations, progress));
    }
    await migrate(database, version, migrations, progress);
    return database;
  } catch (error) {
    await database?.close();
    throw databaseFailure(location, error);
  }
}
