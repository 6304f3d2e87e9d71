// The subcommands that copy a database: into another one, or into a backup file.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { loadConfig, parseDatabaseLocation, type DatabaseLocation } from '../config.js';
import { transfer, type CopyProgress } from '../storage/maintenance/copy.js';
import { describeLocation, requireExisting } from '../storage/open.js';
import { snapshotSqlite, writeAtomically } from '../storage/sqlite/file.js';
import { Failure, messageOf } from '../support/failure.js';
import { warn } from './exit.js';

/** A terminal gets a running count. A pipe or a file gets one line for each finished table. */
const showProgress: CopyProgress = (step, table, rows, total) => {
  const line = `${table}: ${step} ${rows} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${rows === total ? '\n' : ''}`);
  else if (rows === total) process.stderr.write(`${line}\n`);
};

export async function copy({ to }: { to: string }): Promise<void> {
  const source = loadConfig(warn).database;
  const target = parseDatabaseLocation(to, '--to');
  if (describeLocation(source) === describeLocation(target)) {
    throw new Failure(
      '--to names the database that DATABASE_URL already does. Set DATABASE_URL to the one to copy from.',
    );
  }
  const rows = await transfer(source, target, showProgress);
  console.log(`Copied and verified ${rows} rows. Set DATABASE_URL to ${describeLocation(target)} to use them.`);
}

/** Turns Ctrl-C and its like into a failure, so that the unfinished file is closed and removed. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => controller.abort(new Failure('Interrupted. No backup was made.')));
  }
  return controller.signal;
}

async function saveAsSqlite(source: DatabaseLocation, path: string, signal: AbortSignal): Promise<void> {
  if (source.dialect === 'sqlite') return snapshotSqlite(source.path, path, signal);
  const copyInto = async (draft: string): Promise<void> => {
    await transfer(source, { dialect: 'sqlite', path: draft }, (...progress) => {
      signal.throwIfAborted();
      showProgress(...progress);
    });
  };
  return writeAtomically(path, copyInto, signal);
}

/** Writes a SQLite file that the bot can run on as it is, whichever database it came from. */
export async function backup(file: string): Promise<void> {
  const source = loadConfig(warn).database;
  const path = resolve(file);
  requireExisting(source);
  if (existsSync(path))
    throw new Failure(`${path} already exists, and a backup never overwrites. Choose another name.`);
  if (!existsSync(dirname(path))) throw new Failure(`Cannot back up to ${path}: its folder does not exist.`);
  try {
    await saveAsSqlite(source, path, interruption());
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot back up to ${path}: ${messageOf(error)}.`, { cause: error });
  }
  console.log(`Backed up to ${path}`);
}
