import { loadConfig, parseDatabaseLocation } from '../config.js';
import type { CopyProgress } from '../storage/maintenance/copy.js';
import { transfer } from '../storage/maintenance/transfer.js';
import { describeLocation } from '../storage/open.js';
import { Failure } from '../support/failure.js';
import { warn } from './exit.js';

/** A terminal gets a running count. A pipe or a file gets one line for each finished table. */
export const showProgress: CopyProgress = (step, table, rows, total) => {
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
