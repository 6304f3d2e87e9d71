import { loadConfig } from '../config.js';
import { rebuildEverything } from '../service/history/upkeep.js';
import { requireExisting } from '../storage/open.js';
import { warn } from './exit.js';
import { openService } from './open-service.js';

export async function rebuild(): Promise<void> {
  const config = loadConfig(warn);
  requireExisting(config.database);
  const { service, close } = await openService(config, config.database, { warn, progress: warn, clock: Date.now });
  const servers = await rebuildEverything(service).finally(close);
  console.log(`Rebuilt the streaks and standings of ${servers} ${servers === 1 ? 'server' : 'servers'}.`);
}
