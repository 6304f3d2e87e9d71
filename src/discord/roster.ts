import type { REST } from '@discordjs/rest';
import { RESTJSONErrorCodes as Codes, Routes, type APIGuildMember } from 'discord-api-types/v10';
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

export async function searchMembers(rest: REST, serverId: string, name: string): Promise<APIGuildMember[]> {
  const query = new URLSearchParams({ query: name, limit: SEARCH_LIMIT });
  return (await rest.get(Routes.guildMembersSearch(serverId), { query })) as APIGuildMember[];
}

export function createRoster(rest: REST, denials: Denials, report: (error: unknown) => void): Roster {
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
    giveRole: (holder) => changeRole('put', holder, [Codes.UnknownMember]),
    takeRole: (holder) => changeRole('delete', holder, [Codes.UnknownMember, Codes.UnknownRole]),
  };
}
