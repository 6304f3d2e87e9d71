import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { DatabaseLocation } from '../../config.js';
import { Failure } from '../../support/failure.js';
import { databaseFailure } from '../open.js';
import { inspectSqlite } from '../sqlite/file.js';
import { pendingMigrations, readMigrations, readVersion } from './migrations.js';

async function readSqliteVersion(path: string): Promise<number> {
  // SQLite keeps its log beside the file, so the folder has to be writable too.
  accessSync(`${dirname(path)}/.`, constants.W_OK);
  if (!existsSync(path)) return 0;
  if (statSync(path).isFile()) accessSync(path, constants.W_OK);
  const { version, integrity } = await inspectSqlite(path);
  if (integrity !== 'ok') throw new Failure(`${path} is damaged. Restore a backup.`);
  return version;
}

async function readPostgresVersion(url: string): Promise<number> {
  const database = new (await import('../postgres/database.js')).PostgresDatabase(url);
  return database.transaction(readVersion).finally(() => database.close());
}

/** A database's format, and whether that is this program's. Neither creates nor migrates it. */
export async function readFormat(location: DatabaseLocation): Promise<{ version: number; current: boolean }> {
  try {
    const version =
      location.dialect === 'sqlite' ? await readSqliteVersion(location.path) : await readPostgresVersion(location.url);
    return { version, current: pendingMigrations(version, readMigrations(location.dialect)).length === 0 };
  } catch (error) {
    throw databaseFailure(location, error);
  }
}
