import { advanceDay, dayAt } from '../../game/calendar.js';
import { NO_STREAK } from '../../history/streak.js';
import { findServer, saveServer, type Server } from '../../storage/queries/servers.js';
import { deleteStandings } from '../../storage/queries/standings.js';
import type { Action, Caller, Context } from '../context.js';

/** A finished period's totals can still change in the grace hour, so they are not dropped at once. */
const STANDINGS_KEPT_DAYS = 3;

/** Locks a server for the rest of the transaction, and moves its day on to now. */
export async function openServer({ tx, now, defaultZone }: Context, id: string): Promise<Server | undefined> {
  await tx.lock(id);
  const stored = await findServer(tx, id);
  if (!stored || now < stored.today.endsAt) return stored;

  const { today, excused } = advanceDay(stored.today, stored.settings.timeZone ?? defaultZone, now);
  const server = { ...stored, today, excused: [...stored.excused, ...excused] };
  await saveServer(tx, server);
  await deleteStandings(tx, { serverId: id, before: today.day - STANDINGS_KEPT_DAYS });
  return server;
}

export async function openCallersServer(context: Context, caller: Caller): Promise<Server> {
  const stored = await openServer(context, caller.serverId);
  if (stored?.removedAt === null) return stored;

  // A command from a server that is marked as left shows that the bot is back.
  const server: Server = {
    id: caller.serverId,
    ownerId: caller.direct ? caller.memberId : null,
    shardKey: caller.shardKey,
    today: dayAt(context.now, context.defaultZone),
    excused: [],
    settings: { timeZone: null, dictionary: null, style: 'brackets', cooldown: 0 },
    streak: NO_STREAK,
    ...stored,
    removedAt: null,
  };
  await saveServer(context.tx, server);
  return server;
}

export async function changeServer(action: Action, changes: Partial<Server>): Promise<void> {
  action.server = { ...action.server, ...changes };
  await saveServer(action.tx, action.server);
}
