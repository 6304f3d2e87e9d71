import { pipeline } from 'node:stream/promises';
import { loadConfig } from '../config.js';
import { writeResultsCsv } from '../import/results-csv.js';
import { exportResults } from '../service/history/export.js';
import { isServerKnown } from '../service/server/servers.js';
import { requireExisting } from '../storage/open.js';
import { Failure } from '../support/failure.js';
import { warn } from './exit.js';
import { openService } from './open-service.js';
import { checkServerId } from './option-checks.js';

export async function exportServer({ server }: { server: string }): Promise<void> {
  checkServerId(server);
  const config = loadConfig(warn);
  requireExisting(config.database);
  const { service, close } = await openService(config, config.database, { warn, progress: warn, clock: Date.now });
  try {
    if (!(await service.run((context) => isServerKnown(context, server)))) {
      throw new Failure(`The database holds nothing of server ${server}.`);
    }
    await pipeline(writeResultsCsv(exportResults(service, server)), process.stdout, { end: false });
  } finally {
    await close();
  }
}
