// The subcommands that work on the results that are already stored.
import { pipeline } from 'node:stream/promises';
import { loadConfig, parseServerId } from '../config.js';
import { writeResultsCsv } from '../import/results-csv.js';
import { exportResults } from '../service/history/export.js';
import { rebuildEverything } from '../service/ledger/rebuild.js';
import { isServerKnown } from '../service/server/servers.js';
import { requireExisting } from '../storage/open.js';
import { Failure } from '../support/failure.js';
import { warn } from './exit.js';
import { withService } from './open-service.js';

const PROGRESS_EVERY_MS = 2000;

export async function exportServer({ server }: { server: string }): Promise<void> {
  parseServerId('--server', server);
  const config = loadConfig(warn);
  requireExisting(config.database);
  await withService(config, async ({ service }) => {
    const isKnown = await service.run((context) => isServerKnown(context, server));
    if (!isKnown) throw new Failure(`The database holds nothing of server ${server}.`);
    await pipeline(writeResultsCsv(exportResults(service, server)), process.stdout, { end: false });
  });
}

export async function rebuild(): Promise<void> {
  const config = loadConfig(warn);
  requireExisting(config.database);
  let shownAt = performance.now();
  const showProgress = (share: number): void => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    warn(`Rebuilding: ${Math.floor(share * 100)}% done`);
  };
  const servers = await withService(config, ({ service }) => rebuildEverything(service, showProgress));
  console.log(`Rebuilt the streaks and standings of ${servers} ${servers === 1 ? 'server' : 'servers'}.`);
}
