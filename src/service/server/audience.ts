import { findMember } from '../../storage/queries/members.js';
import type { Context, ServerContext } from '../context.js';
import { serverLanguage, settingsOf } from './settings.js';

/** The stored display names of some members. */
export async function findShownNames(
  { tx }: Context,
  serverId: string,
  memberIds: readonly string[],
): Promise<Map<string, string>> {
  const members = await Promise.all(memberIds.map((memberId) => findMember(tx, { serverId, memberId })));
  return new Map(memberIds.flatMap((memberId, at) => (members[at]?.name ? [[memberId, members[at].name]] : [])));
}

/** How a server wants what is posted there to be worded. */
export interface Audience {
  serverId: string;
  language: string;
  showsNames: boolean;
  /** Whether it is a member's conversation with the bot, and so no Discord server. */
  isDirect: boolean;
}

export function audienceOf(context: ServerContext): Audience {
  const { server } = context;
  return {
    serverId: server.id,
    language: serverLanguage(context),
    showsNames: settingsOf(server).names,
    isDirect: server.ownerId !== null,
  };
}
