// Opting out of tracking, bars, and the part of a deletion that keeps outside results from coming back.
import { listServersOf } from '../../storage/queries/member-data.js';
import { deleteNamesOf, listNamesOf, saveErasure, saveOngoing } from '../../storage/queries/names.js';
import { deleteReportsOf } from '../../storage/queries/reports.js';
import type { Context, ServerContext } from '../context.js';
import { memberHash } from '../hashes.js';
import { eraseResults } from '../ledger/ledger.js';
import { anonymizeVoids } from '../ledger/voids.js';
import { derive } from './derive.js';
import { excludeName } from './exclusions.js';
import { purgeName } from './links.js';

/** Extends a member's exclusion to all of their names in a server, and returns those. */
async function excludeNames(
  context: Context,
  serverId: string,
  memberId: string,
  scope: string | null,
): Promise<string[]> {
  const names = (await listNamesOf(context.tx, { serverId, memberId })).map(({ name }) => name);
  await Promise.all(names.map((name) => excludeName(context, { serverId, name, memberId }, scope)));
  return names;
}

/** Holds in every server, and outlasts a deletion. What is already recorded stays. */
export async function chooseTracking(context: Context, memberId: string, tracking: boolean): Promise<void> {
  const { tx } = context;
  saveOngoing(tx, { memberHash: memberHash(context, null, memberId), serverId: null, ongoing: Number(!tracking) });
  if (tracking) return;
  for (const { serverId } of await listServersOf(tx, { memberId }))
    await excludeNames(context, serverId, memberId, null);
}

/** A barred member can neither play nor have results recorded here. The bar outlasts a deletion of their data. */
export async function setBar(context: ServerContext, memberId: string, barred: boolean): Promise<void> {
  const serverId = context.server.id;
  saveOngoing(context.tx, { memberHash: memberHash(context, serverId, memberId), serverId, ongoing: Number(barred) });
  if (barred) await excludeNames(context, serverId, memberId, serverId);
}

/** From now on, nothing that was written before is recorded for the member: in one server, or with none, in any. */
export function noteErasure(context: Context, serverId: string | null, memberId: string): void {
  saveErasure(context.tx, { memberHash: memberHash(context, serverId, memberId), serverId, erasedAt: context.now });
}

/** After `noteErasure` for `scope`, deletes a member's results in a server, with all reports that may be theirs. */
export async function eraseHistory(context: ServerContext, memberId: string, scope: string | null): Promise<void> {
  const { tx, server } = context;
  const member = { serverId: server.id, memberId };
  await eraseResults(context, memberId);
  deleteReportsOf(tx, { serverId: server.id, player: memberId });
  const names = await excludeNames(context, server.id, memberId, scope);
  deleteNamesOf(tx, member);
  await anonymizeVoids(context, memberId, names);
  // Results under a name that they shared go too. They would otherwise pass to the namesake.
  const purged = await Promise.all(names.map((name) => purgeName(context, name)));
  await derive(context, purged.flat());
}
