import type { REST, RouteLike } from '@discordjs/rest';
import { RESTJSONErrorCodes as Codes, Routes, type APIGuildMember, type APIUser } from 'discord-api-types/v10';
import { HOUR } from '../game/calendar.js';
import { playerName } from '../history/formats/player.js';
import type { Roster } from '../interaction/roster.js';
import type { RoleHolder } from '../service/history/champions.js';
import { codeOf } from '../support/failure.js';
import type { Denials } from './denials.js';
import { displayName } from './messages.js';
import { withRetries } from './rest.js';

const PAUSES_MS = [200, 1000];
/** Discord searches by prefix, so a short name finds many. */
const SEARCH_LIMIT = '1000';
const NAMES_REMEMBERED = { most: 5000, ms: 6 * HOUR };

export async function searchMembers(rest: REST, serverId: string, name: string): Promise<APIGuildMember[]> {
  const query = new URLSearchParams({ query: name, limit: SEARCH_LIMIT });
  return (await rest.get(Routes.guildMembersSearch(serverId), { query })) as APIGuildMember[];
}

/** Someone who has left the server is still a user. An ID from an imported file may be nobody's. */
async function fetchNames(rest: REST, serverId: string | null, memberId: string): Promise<string[]> {
  const find = (route: RouteLike, unknown: Codes): Promise<unknown> =>
    rest.get(route).catch((error: unknown) => (codeOf(error) === unknown ? undefined : Promise.reject(error as Error)));
  const member = (
    serverId === null ? undefined : await find(Routes.guildMember(serverId, memberId), Codes.UnknownMember)
  ) as APIGuildMember | undefined;
  const user = member?.user ?? ((await find(Routes.user(memberId), Codes.UnknownUser)) as APIUser | undefined);
  return user ? [displayName(user, member), user.username] : [];
}

export function createRoster(rest: REST, denials: Denials, report: (error: unknown) => void): Roster {
  /** In the order in which they were fetched. */
  const remembered = new Map<string, { names: Promise<string[] | null>; at: number }>();

  async function changeRole(
    method: 'put' | 'delete',
    { serverId, memberId, roleId }: RoleHolder,
    harmless: unknown[],
  ): Promise<boolean> {
    try {
      await withRetries(PAUSES_MS, () => rest[method](Routes.guildMemberRole(serverId, memberId, roleId)));
      return true;
    } catch (error) {
      if (harmless.includes(codeOf(error))) return true;
      report(error);
      return false;
    }
  }

  return {
    async named(serverId, name) {
      try {
        const found = await denials.guard(`search ${serverId}`, () => searchMembers(rest, serverId, name));
        return found.flatMap((member) =>
          !member.user.bot && playerName(displayName(member.user, member)) === name ? { id: member.user.id, name } : [],
        );
      } catch (error) {
        report(error);
        return [];
      }
    },
    namesOf(serverId, memberId) {
      const now = performance.now();
      for (const [old, { at }] of remembered) {
        if (remembered.size < NAMES_REMEMBERED.most && now - at < NAMES_REMEMBERED.ms) break;
        remembered.delete(old);
      }
      const key = `${serverId ?? ''} ${memberId}`;
      const names =
        remembered.get(key)?.names ??
        denials
          .guard(`names ${serverId ?? ''}`, () => fetchNames(rest, serverId, memberId))
          .catch((error: unknown) => {
            remembered.delete(key);
            report(error);
            return null;
          });
      if (!remembered.has(key)) remembered.set(key, { names, at: now });
      return names;
    },
    giveRole: (holder) => changeRole('put', holder, [Codes.UnknownMember]),
    takeRole: (holder) => changeRole('delete', holder, [Codes.UnknownMember, Codes.UnknownRole]),
  };
}
