// Opting out of tracking, and the part of a deletion that keeps outside results from coming back.
import { listServersOf } from '../../storage/queries/member-data.js';
import { deleteNamesOf, listNamesOf, saveErasure, saveOptOut } from '../../storage/queries/names.js';
import { deleteReportsOf } from '../../storage/queries/reports.js';
import type { Context, ServerContext } from '../context.js';
import { eraseResults } from '../ledger/revise.js';
import { derive } from './derive.js';
import { excludeName, memberHash } from './exclusions.js';
import { purgeName } from './names.js';

/** Extends a member's exclusion to all of their names in a server, and returns those. */
async function excludeNames(context: Context, serverId: string, memberId: string): Promise<string[]> {
  const names = (await listNamesOf(context.tx, { serverId, memberId })).map(({ name }) => name);
  await Promise.all(names.map((name) => excludeName(context, serverId, name, memberId)));
  return names;
}

/** Holds in every server, and outlasts a deletion. What is already recorded stays. */
export async function chooseTracking(context: Context, memberId: string, tracking: boolean): Promise<void> {
  saveOptOut(context.tx, { memberHash: memberHash(context, memberId), optedOut: Number(!tracking) });
  if (tracking) return;
  for (const { serverId } of await listServersOf(context.tx, { memberId }))
    await excludeNames(context, serverId, memberId);
}

/** From now on, nothing that was written before is recorded for the member, in any server. */
export function noteErasure(context: Context, memberId: string): void {
  saveErasure(context.tx, { memberHash: memberHash(context, memberId), erasedAt: context.now });
}

/** After `noteErasure`, deletes a member's results in a server, with all reports that may be theirs. */
export async function eraseHistory(context: ServerContext, memberId: string): Promise<void> {
  const { tx, server } = context;
  const member = { serverId: server.id, memberId };
  await eraseResults(tx, member);
  deleteReportsOf(tx, { serverId: server.id, player: memberId });
  const names = await excludeNames(context, server.id, memberId);
  deleteNamesOf(tx, member);
  // Results under a name that they shared go too. They would otherwise pass to the namesake.
  const purged = await Promise.all(names.map((name) => purgeName(context, name)));
  await derive(context, purged.flat());
}
