import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../../src/config.js';
import type { Database } from '../../src/storage/database.js';
import { PostgresDatabase } from '../../src/storage/postgres/database.js';
import { SqliteDatabase } from '../../src/storage/sqlite/database.js';

/** Connects without migrating, to a database that gives up on a lock sooner than the bot's. */
export function openWithTimeout(location: DatabaseLocation, timeoutMs: number): Database {
  const database =
    location.dialect === 'sqlite'
      ? new SqliteDatabase(new Sqlite(location.path), timeoutMs)
      : new PostgresDatabase(location.url, timeoutMs);
  onTestFinished(() => database.close());
  return database;
}
