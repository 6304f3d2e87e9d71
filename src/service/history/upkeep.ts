import { setTimeout as sleep } from 'node:timers/promises';
import { FULL_DAY, type Day } from '../../game/calendar.js';
import { listStaleServers } from '../../storage/queries/results.js';
import { listServers } from '../../storage/queries/servers.js';
import type { GameService } from '../game-service.js';
import { settleSome, startRebuild } from '../ledger/settle.js';
import { inServer } from '../server/servers.js';

const NO_DAY: Day = 0;
const EVERY_DAY: Day = 2 ** 31 - 1;
/** Longer than a waiting process takes to notice that SQLite's lock is free. */
const BREATHER_MS = 12;
const STEPS_A_TICK = 50;

/** Lets others have the database, between the transactions of a long job. */
export function giveWay(): Promise<void> {
  return sleep(BREATHER_MS);
}

async function settle(service: GameService, serverId: string, before: Day): Promise<void> {
  for (let step = 0; await inServer(service, serverId, (context) => settleSome(context, before)); step += 1) {
    if (step > 0) await giveWay();
  }
}

export function settleStreaks(service: GameService, serverId: string): Promise<void> {
  return settle(service, serverId, NO_DAY);
}

/** Brings all of a server's caches up to date. */
export function settleAll(service: GameService, serverId: string): Promise<void> {
  return settle(service, serverId, EVERY_DAY);
}

/** Does a share of what nobody has asked for yet. Days that are still being played would only go stale again. */
export async function settleInBackground(service: GameService): Promise<void> {
  const { before, servers } = await service.run(async ({ tx, now }) => {
    const closed = Math.floor(now / FULL_DAY) - 1;
    return { before: closed, servers: await listStaleServers(tx, { before: closed }) };
  });
  const rounds = Math.ceil(STEPS_A_TICK / servers.length);
  for (const { serverId } of servers) {
    for (let round = 0; round < rounds; round += 1) {
      if (!(await inServer(service, serverId, (context) => settleSome(context, before)))) break;
    }
  }
}

/** Rebuilds the caches of one server at a time, so that a running bot goes on. Returns how many. */
export async function rebuildEverything(service: GameService): Promise<number> {
  const servers = await service.run(({ tx }) => listServers(tx, {}));
  for (const { id } of servers) {
    await inServer(service, id, startRebuild);
    await settleAll(service, id);
  }
  return servers.length;
}
