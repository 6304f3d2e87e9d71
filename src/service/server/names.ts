import { findMember } from '../../storage/queries/members.js';
import { findServer } from '../../storage/queries/servers.js';
import type { Context } from '../context.js';
import { serverLanguage, settingsOf } from './settings.js';

/** The stored display names of some members, if their server has members written by name. */
export async function findShownNames(
  { tx }: Context,
  serverId: string,
  memberIds: readonly string[],
): Promise<Map<string, string>> {
  const server = await findServer(tx, serverId);
  const wanted = server && settingsOf(server).names ? memberIds : [];
  const members = await Promise.all(wanted.map((memberId) => findMember(tx, { serverId, memberId })));
  return new Map(wanted.flatMap((memberId, at) => (members[at]?.name ? [[memberId, members[at].name]] : [])));
}

export async function findLanguage(context: Context, serverId: string): Promise<string> {
  const server = await findServer(context.tx, serverId);
  return server ? serverLanguage({ ...context, server }) : context.lexicons.hostLanguage;
}
