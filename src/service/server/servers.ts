import { advanceDay, dayAt } from '../../game/calendar.js';
import { NO_STREAK } from '../../history/streak.js';
import {
  findServer,
  insertServer,
  listServers,
  saveDay,
  savePresence,
  type Server,
} from '../../storage/queries/servers.js';
import type { Caller, Context } from '../context.js';
import type { GameService } from '../game-service.js';
import { dropOldStandings, rebuildCaches } from '../history/ledger.js';
import { settingsOf } from './settings.js';

function moveToToday({ tx, now, defaultZone }: Context, stored: Server): Server {
  if (now < stored.today.endsAt) return stored;
  const { today, excused } = advanceDay(stored.today, settingsOf(stored).timezone ?? defaultZone, now);
  const server = { ...stored, today, excused: [...stored.excused, ...excused] };
  saveDay(tx, server);
  dropOldStandings(tx, server);
  return server;
}

/** Locks a server for the rest of the transaction, and moves its day on to now. */
export async function openServer(context: Context, id: string): Promise<Server | undefined> {
  const [, stored] = await Promise.all([context.tx.lock(id), findServer(context.tx, id)]);
  return stored && moveToToday(context, stored);
}

function createServer({ tx, now, defaultZone }: Context, { scope, serverId, memberId, shardKey }: Caller): Server {
  const server: Server = {
    id: serverId,
    ownerId: scope === 'bot-dm' ? memberId : null,
    shardKey,
    removedAt: null,
    today: dayAt(now, defaultZone),
    excused: [],
    chosen: {},
    streak: NO_STREAK,
  };
  insertServer(tx, server);
  return server;
}

/** The caller's server as of now, from what was stored of it. */
export function enterServer(context: Context, caller: Caller, stored: Server | undefined): Server {
  if (!stored) return createServer(context, caller);
  const server = moveToToday(context, stored);
  if (caller.scope !== 'server' || (server.removedAt === null && server.shardKey === caller.shardKey)) return server;

  // The command shows that the bot has joined, or is back.
  const presence = { shardKey: caller.shardKey, removedAt: null };
  savePresence(context.tx, { id: server.id, ...presence });
  return { ...server, ...presence };
}

/** Rebuilds the caches of each server in a transaction of its own, so that a running bot goes on. Returns how many. */
export async function rebuildEverything(service: GameService): Promise<number> {
  const servers = await service.run(({ tx }) => listServers(tx, {}));
  for (const { id } of servers) {
    await service.run(async (context) => {
      const server = await openServer(context, id);
      if (server) await rebuildCaches({ ...context, server });
    });
  }
  return servers.length;
}
