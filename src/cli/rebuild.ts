import { loadConfig } from '../config.js';
import { rebuildEverything } from '../service/ledger/rebuild.js';
import { requireExisting } from '../storage/open.js';
import { warn } from './exit.js';
import { openService } from './open-service.js';

export async function rebuild(): Promise<void> {
  const config = loadConfig(warn);
  requireExisting(config.database);
  const { service, close } = await openService(config, config.database, { warn, progress: warn, clock: Date.now });
  let tenthsShown = 0;
  const servers = await rebuildEverything(service, (share) => {
    const tenths = Math.floor(share * 10);
    if (tenths > tenthsShown && tenths < 10) warn(`Rebuilding: ${tenths * 10}% done`);
    tenthsShown = tenths;
  }).finally(close);
  console.log(`Rebuilt the streaks and standings of ${servers} ${servers === 1 ? 'server' : 'servers'}.`);
}
