import { closeSync, existsSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { codeOf } from '../../support/failure.js';
import type { Database, Row } from '../database.js';
import { pendingMigrations, readVersion, type Migration, type UpgradeProgress } from '../maintenance/migrations.js';
import { SqliteDatabase } from './database.js';

function versionOf(connection: Sqlite.Database): Promise<number> {
  return readVersion({ dialect: 'sqlite', read: (sql) => Promise.resolve(connection.prepare<[], Row>(sql).all()) });
}

/** The file holds live answers and members' history, so it is for its owner alone. */
function createPrivately(path: string): void {
  closeSync(openSync(path, 'a', 0o600));
}

/** A draft, or one of SQLite's files beside it, with the ID of the process that wrote it. */
const DRAFT = /\.(\d+)\.partial(?:-wal|-shm|-journal)?$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes the drafts of `path`, and of its copies, that a killed process left. In a container, that had this one's ID. */
function removeAbandonedDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const pid = name.startsWith(`${basename(path)}.`) ? Number(DRAFT.exec(name)?.[1]) : NaN;
    if (pid === process.pid || (pid > 0 && !isRunning(pid))) rmSync(join(dirname(path), name), { force: true });
  }
}

/** Has `fill` write a database beside `path`, which appears under its name only once it is whole and on disk. */
export async function writeAtomically(
  path: string,
  fill: (draft: string) => Promise<void> | void,
  signal?: AbortSignal,
): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  removeAbandonedDrafts(path);
  createPrivately(draft);
  try {
    await fill(draft);
    const file = await open(draft, 'r+');
    await file.sync().finally(() => file.close());
    signal?.throwIfAborted();
    renameSync(draft, path);
  } finally {
    for (const ending of ['', '-wal', '-shm', '-journal']) rmSync(draft + ending, { force: true });
  }
}

/** Copies the database as it stands at one instant, without holding up a bot that is using it. */
export async function snapshotSqlite(source: string, target: string, signal?: AbortSignal): Promise<void> {
  const connection = new Sqlite(source, { fileMustExist: true });
  try {
    await writeAtomically(target, (draft) => void connection.prepare('vacuum into ?').run(draft), signal);
  } finally {
    connection.close();
  }
}

/** Opens or creates the file, and keeps a copy of it if `migrations` are about to change it. */
export async function connectSqlite(
  path: string,
  migrations: readonly Migration[],
  progress: UpgradeProgress,
): Promise<{ database: Database; version: number }> {
  if (!existsSync(path)) createPrivately(path);
  removeAbandonedDrafts(path);
  const connection = new Sqlite(path);
  try {
    // Read before SqliteDatabase sets the journal mode, which is a write.
    const version = await versionOf(connection);
    if (pendingMigrations(version, migrations).length > 0 && version > 0) {
      const copy = `${path}.format-${version}.db`;
      progress(`Copying the database to ${copy}, before it is upgraded.`);
      await snapshotSqlite(path, copy);
    }
    return { database: new SqliteDatabase(connection), version };
  } catch (error) {
    connection.close();
    throw error;
  }
}

export async function readSqliteFormat(path: string): Promise<number> {
  const connection = new Sqlite(path, { fileMustExist: true });
  try {
    return await versionOf(connection);
  } finally {
    connection.close();
  }
}

/** The file's format version and SQLite's own verdict on it, which is "ok" when it is sound. Changes nothing. */
export async function inspectSqlite(path: string): Promise<{ version: number; integrity: string }> {
  const connection = new Sqlite(path, { fileMustExist: true });
  try {
    const integrity = String(connection.pragma('quick_check', { simple: true }));
    return { version: await versionOf(connection), integrity };
  } finally {
    connection.close();
  }
}
