import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { loadConfig, type DatabaseLocation } from '../config.js';
import { transfer } from '../storage/maintenance/transfer.js';
import { requireExisting } from '../storage/open.js';
import { snapshotSqlite, writeAtomically } from '../storage/sqlite/file.js';
import { Failure, messageOf } from '../support/failure.js';
import { showProgress } from './copy.js';
import { warn } from './exit.js';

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
    throw error instanceof Failure
      ? error
      : new Failure(`Cannot back up to ${path}: ${messageOf(error)}.`, { cause: error });
  }
  console.log(`Backed up to ${path}`);
}
