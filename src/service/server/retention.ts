import { FULL_DAY, HOUR, type Day } from '../../game/calendar.js';
import { deleteOldBoards } from '../../storage/queries/boards.js';
import { deleteMarkers, deleteReceipts } from '../../storage/queries/bookkeeping.js';
import { deleteSomeGames } from '../../storage/queries/games.js';
import { deleteIdleJobs } from '../../storage/queries/jobs.js';
import {
  deleteServer,
  findServer,
  listDesertedServers,
  listServersOnShard,
  savePresence,
} from '../../storage/queries/servers.js';
import type { Context } from '../context.js';

export const KEPT_AFTER_REMOVAL_DAYS = 30;
/** Nobody removes the bot from a place that never added it, so that goes when it has long been idle. */
export const KEPT_IDLE_DAYS = 365;
/** Discord forgets an interaction after 15 minutes. */
const RECEIPTS_KEPT = HOUR;
const GAMES_PURGED_AT_ONCE = 500;

/** Starts the countdown to deleting a server's data when the bot is removed, and stops it when the bot is back. */
export async function notePresence({ tx, now }: Context, serverId: string, present: boolean): Promise<void> {
  await tx.lock(serverId);
  const server = await findServer(tx, { id: serverId });
  if (!server) return;
  const { id, shardKey, removedAt, visitedDay } = server;
  if (present && (removedAt ?? visitedDay) !== null)
    savePresence(tx, { id, shardKey, removedAt: null, visitedDay: null });
  if (!present && removedAt === null) savePresence(tx, { id, shardKey, removedAt: now, visitedDay });
}

/** The stored servers of a shard that the bot left or rejoined while it was not listening. */
export async function findPresenceChanges(
  { tx }: Context,
  shard: { id: number; count: number },
  present: ReadonlySet<string>,
): Promise<string[]> {
  const servers = await listServersOnShard(tx, shard);
  return servers.filter(({ id, removedAt }) => present.has(id) !== (removedAt === null)).map(({ id }) => id);
}

const idleSince = (now: number): Day => Math.floor(now / FULL_DAY) - KEPT_IDLE_DAYS;

export function listAbandonedServers({ tx, now }: Context): Promise<{ id: string; shardKey: number | null }[]> {
  return listDesertedServers(tx, { removedBy: now - KEPT_AFTER_REMOVAL_DAYS * FULL_DAY, visitedBy: idleSince(now) });
}

/** Deletes a server's data a piece at a time, so that a big one holds nobody up. Returns whether any is left. */
export async function purgeSome({ tx, now }: Context, id: string): Promise<boolean> {
  await tx.lock(id);
  const server = await findServer(tx, { id });
  if (!server || (server.visitedDay === null ? server.removedAt === null : server.visitedDay > idleSince(now)))
    return false;
  if ((await deleteSomeGames(tx, id, GAMES_PURGED_AT_ONCE)) === GAMES_PURGED_AT_ONCE) return true;
  deleteServer(tx, { id });
  return false;
}

export async function sweepExpired({ tx, now }: Context): Promise<void> {
  await tx.lock('sweep');
  deleteReceipts(tx, { before: now - RECEIPTS_KEPT });
  deleteMarkers(tx, { expiredBy: now });
  deleteIdleJobs(tx, { now });
  deleteOldBoards(tx, { expiredBy: now });
}
