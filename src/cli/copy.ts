import { loadConfig, parseDatabaseLocation } from '../config.js';
import { Failure } from '../failure.js';
import { describeLocation } from '../storage/open.js';
import { transfer } from '../storage/maintenance/transfer.js';
import { showProgress } from './copy-progress.js';
import { warn } from './exit.js';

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
