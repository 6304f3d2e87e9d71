import { advanceDay, dayAt } from '../../game/calendar.js';
import { deleteOldCards, prepareLiveCard } from '../../storage/queries/cards.js';
import { NO_STREAK } from '../../history/streak.js';
import {
  findServer,
  insertServer,
  saveDay,
  savePresence,
  type Presence,
  type Server,
} from '../../storage/queries/servers.js';
import type { Caller, Context, ServerContext } from '../context.js';
import type { GameService } from '../game-service.js';
import { dropOldStandings } from '../ledger/revise.js';
import { settingsOf } from './settings.js';

/** As long as a day's results can still arrive. */
const CARDS_KEPT_DAYS = 3;

function moveToToday({ tx, now, defaultZone }: Context, stored: Server): Server {
  if (now < stored.today.endsAt) return stored;
  const { today, excused } = advanceDay(stored.today, settingsOf(stored).timezone ?? defaultZone, now);
  const server = { ...stored, today, excused: [...stored.excused, ...excused] };
  saveDay(tx, server);
  dropOldStandings(tx, server);
  deleteOldCards(tx, { serverId: server.id, before: today.day - CARDS_KEPT_DAYS });
  prepareLiveCard(tx, { serverId: server.id, day: today.day });
  return server;
}

/** Locks a server for the rest of the transaction, and moves its day on to now. */
export async function openServer(context: Context, id: string): Promise<Server | undefined> {
  const [, stored] = await Promise.all([context.tx.lock(id), findServer(context.tx, id)]);
  return stored && moveToToday(context, stored);
}

/** Until a command shows that the bot is in it, a server is on no shard, and so never counts as left. */
function createServer(
  { tx, now, defaultZone }: Context,
  { id, ownerId = null, shardKey = null }: Pick<Server, 'id'> & Partial<Pick<Server, 'ownerId' | 'shardKey'>>,
): Server {
  const server: Server = {
    id,
    ownerId,
    shardKey,
    removedAt: null,
    visitedDay: null,
    today: dayAt(now, defaultZone),
    excused: [],
    chosen: {},
    words: {},
    freezeLimits: [],
    greeted: false,
    streak: NO_STREAK,
  };
  insertServer(tx, server);
  return server;
}

/** What a command shows: that the bot has joined or is back, or that the place is in use without it. */
function presenceShownBy({ scope, shardKey }: Caller, server: Server): Presence {
  if (scope === 'server' || scope === 'bot-dm') return { shardKey, removedAt: null, visitedDay: null };
  return { shardKey: server.shardKey, removedAt: server.removedAt, visitedDay: server.today.day };
}

/** The caller's server as of now, from what was stored of it. */
export function enterServer(context: Context, caller: Caller, stored: Server | undefined): Server {
  const { scope, serverId: id, memberId, shardKey } = caller;
  const server = stored
    ? moveToToday(context, stored)
    : createServer(context, { id, shardKey, ownerId: scope === 'bot-dm' ? memberId : null });
  const shown = presenceShownBy(caller, server);
  if (
    shown.shardKey === server.shardKey &&
    shown.removedAt === server.removedAt &&
    shown.visitedDay === server.visitedDay
  )
    return server;
  savePresence(context.tx, { id, ...shown });
  return { ...server, ...shown };
}

/** Takes a turn in a server, for work that no member has asked for. Resolves to undefined if it is not stored. */
export function inServer<T>(
  service: GameService,
  id: string,
  work: (context: ServerContext) => Promise<T>,
): Promise<T | undefined> {
  return service.run(
    async (context) => {
      const stored = await findServer(context.tx, id);
      return stored && work({ ...context, server: moveToToday(context, stored) });
    },
    { key: id },
  );
}

/** For work that holds the server's lock. */
export async function openOrCreateServer(context: Context, id: string): Promise<ServerContext> {
  const stored = await findServer(context.tx, id);
  return { ...context, server: stored ? moveToToday(context, stored) : createServer(context, { id }) };
}

export async function isServerKnown({ tx }: Context, id: string): Promise<boolean> {
  return (await findServer(tx, id)) !== undefined;
}
