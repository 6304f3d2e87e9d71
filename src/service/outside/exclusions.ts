// Members who have opted out or deleted their data are remembered only by keyed hashes, of their IDs and their names.
import { createHmac } from 'node:crypto';
import { wasErased, type Report } from '../../history/reports.js';
import { waitingName } from '../../history/results.js';
import {
  findExclusion,
  insertExcludedName,
  listBearers,
  listNameExclusions,
  type Exclusion,
} from '../../storage/queries/names.js';
import type { Context } from '../context.js';

export type ExclusionReason = 'opted-out' | 'deleted';

function hash({ secret }: Context, text: string): string {
  return createHmac('sha256', secret).update(text).digest('base64url');
}

export function memberHash(context: Context, memberId: string): string {
  return hash(context, `member:${memberId}`);
}

const nameHash = (context: Context, serverId: string, name: string): string =>
  hash(context, `name:${serverId}:${name}`);

export function exclusionOf(context: Context, memberId: string): Promise<Exclusion | undefined> {
  return findExclusion(context.tx, { memberHash: memberHash(context, memberId) });
}

/** The exclusions of whoever a player is or may be. A link settles who a name is. */
export async function exclusionsOf(context: Context, serverId: string, player: string): Promise<Exclusion[]> {
  const { tx } = context;
  const name = waitingName(player);
  const memberId =
    name === null ? player : (await listBearers(tx, { serverId, name })).find(({ linked }) => linked === 1)?.memberId;
  if (memberId === undefined)
    return listNameExclusions(tx, { serverId, nameHash: nameHash(context, serverId, name ?? '') });
  const exclusion = await exclusionOf(context, memberId);
  return exclusion ? [exclusion] : [];
}

/** Extends a member's exclusion to one of their names. False if it already reached that far. */
export async function excludeName(
  context: Context,
  serverId: string,
  name: string,
  memberId: string,
): Promise<boolean> {
  const row = { serverId, nameHash: nameHash(context, serverId, name), memberHash: memberHash(context, memberId) };
  return (await insertExcludedName(context.tx, row)) !== undefined;
}

export function whyExcluded(exclusions: readonly Exclusion[], report: Report): ExclusionReason | null {
  if (exclusions.some(({ optedOut }) => optedOut === 1)) return 'opted-out';
  return exclusions.some(({ erasedAt }) => erasedAt !== null && wasErased(report, erasedAt)) ? 'deleted' : null;
}
