import { ensureMember } from '../../storage/queries/members.js';
import {
  deleteRoleHolder,
  findRecapSchedule,
  insertRoleHolder,
  listRoleHolders,
  saveRecapSchedule,
} from '../../storage/queries/recaps.js';
import type { ServerContext } from '../context.js';

export interface RoleHolder {
  serverId: string;
  memberId: string;
  roleId: string;
}

/** Who is to lose the role, and who to get it. Those are noted first, so that no crash leaves a holder unknown. */
export async function planHandover(
  { tx, server }: ServerContext,
  champions: readonly string[],
): Promise<{ take: RoleHolder[]; give: RoleHolder[] }> {
  const serverId = server.id;
  const [schedule, holders] = await Promise.all([
    findRecapSchedule(tx, { serverId }),
    listRoleHolders(tx, { serverId }),
  ]);
  const roleId = schedule?.roleId;
  const give = roleId ? champions.map((memberId) => ({ serverId, memberId, roleId })) : [];
  for (const holder of give) {
    ensureMember(tx, { serverId, memberId: holder.memberId });
    insertRoleHolder(tx, holder);
  }
  return { give, take: holders.filter((holder) => holder.roleId !== roleId || !champions.includes(holder.memberId)) };
}

/** A holder whose role could not be taken stays noted, and is tried again next week. */
export async function recordHandover(
  { tx, server }: ServerContext,
  taken: readonly RoleHolder[],
  refused: boolean,
): Promise<void> {
  for (const holder of taken) deleteRoleHolder(tx, holder);
  const schedule = await findRecapSchedule(tx, { serverId: server.id });
  if (schedule) saveRecapSchedule(tx, { ...schedule, roleRefused: Number(refused) });
}
