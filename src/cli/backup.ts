import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { loadConfig } from '../config.js';
import { Failure, messageOf } from '../failure.js';
import { requireExisting } from '../storage/open.js';
import { snapshotSqlite, writeAtomically } from '../storage/sqlite/file.js';
import { transfer } from '../storage/maintenance/transfer.js';
import { showProgress } from './copy-progress.js';
import { warn } from './exit.js';

/** Writes a SQLite file that the bot can run on as it is, whichever database it came from. */
export async function backup(file: string): Promise<void> {
  const source = loadConfig(warn).database;
  const path = resolve(file);
  requireExisting(source);
  if (existsSync(path))
    throw new Failure(`${path} already exists, and a backup never overwrites. Choose another name.`);
  if (!existsSync(dirname(path))) throw new Failure(`Cannot back up to ${path}: its folder does not exist.`);
  try {
    if (source.dialect === 'sqlite') await snapshotSqlite(source.path, path);
    else
      await writeAtomically(path, async (draft) => {
        await transfer(source, { dialect: 'sqlite', path: draft }, showProgress);
      });
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(`Cannot back up to ${path}: ${messageOf(error)}.`, { cause: error });
  }
  console.log(`Backed up to ${path}`);
}
