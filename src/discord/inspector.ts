import type { REST, RouteLike } from '@discordjs/rest';
import {
  PermissionFlagsBits as Bits,
  RESTJSONErrorCodes as Codes,
  Routes,
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  type APIThreadMetadata,
  type APIUser,
  type ChannelType,
} from 'discord-api-types/v10';
import type { ChannelAccess, Inspect, Inspection } from '../interaction/inspector.js';
import type { Permission, RoleFault } from '../interaction/request.js';
import { codeOf } from '../support/failure.js';
import { allows, harmOf, isThread, lackedIn, outranks, permissionsOf, type Membership } from './permissions.js';
import { withRetries } from './rest.js';

interface Channel {
  type: ChannelType;
  parent_id?: string | null;
  permission_overwrites?: APIOverwrite[];
  thread_metadata?: APIThreadMetadata;
}

const PATIENCE_MS = 3000;
const PAUSES_MS = [200];

/** Asks Discord afresh each time, since an admin who has just mended something looks again at once. */
class ServerInspection implements Inspection {
  readonly #rest: REST;
  readonly #serverId: string;
  readonly #report: (error: unknown) => void;
  #roles: Promise<{ all: APIRole[]; bot: Membership }> | undefined;

  constructor(rest: REST, serverId: string, report: (error: unknown) => void) {
    this.#rest = rest;
    this.#serverId = serverId;
    this.#report = report;
  }

  async channel(channelId: string, told?: Permission[]): Promise<ChannelAccess> {
    // Discord would refuse the request, and refusals count towards a ban.
    if (told?.includes('view-channel')) return { obstacle: null, lacks: told };
    try {
      const channel = await this.#get<Channel>(Routes.channel(channelId));
      const isLocked = channel.thread_metadata?.locked && !allows(await this.#heldIn(channel), Bits.ManageThreads);
      return {
        obstacle: isLocked ? 'locked' : null,
        lacks: told ?? lackedIn(await this.#heldIn(channel), channel.type),
      };
    } catch (error) {
      if (codeOf(error) === Codes.UnknownChannel) return { obstacle: 'gone', lacks: [] };
      if (codeOf(error) === Codes.MissingAccess) return { obstacle: 'hidden', lacks: [] };
      this.#report(error);
      return { obstacle: 'unknown', lacks: told ?? [] };
    }
  }

  async role(roleId: string): Promise<RoleFault | null> {
    try {
      const { all, bot } = await this.#readRoles();
      const role = all.find(({ id }) => id === roleId);
      if (!role) return { code: 'gone' };
      if (!outranks(bot, role)) return harmOf(role) ?? { code: 'too-high' };
      return harmOf(role) ?? (allows(permissionsOf(bot), Bits.ManageRoles) ? null : { code: 'no-permission' });
    } catch (error) {
      this.#report(error);
      return null;
    }
  }

  /** A thread has its parent's permissions. */
  async #heldIn(channel: Channel): Promise<bigint> {
    const parentId = isThread(channel.type) && channel.parent_id;
    const [{ bot }, source] = await Promise.all([
      this.#readRoles(),
      parentId ? this.#get<Channel>(Routes.channel(parentId)) : channel,
    ]);
    return permissionsOf(bot, source.permission_overwrites);
  }

  #readRoles(): Promise<{ all: APIRole[]; bot: Membership }> {
    const serverId = this.#serverId;
    return (this.#roles ??= Promise.all([
      this.#get<APIRole[]>(Routes.guildRoles(serverId)),
      this.#get<APIUser>(Routes.user()).then(({ id }) => this.#get<APIGuildMember>(Routes.guildMember(serverId, id))),
    ]).then(([all, member]) => {
      const roles = all.filter(({ id }) => id === serverId || member.roles.includes(id));
      return { all, bot: { serverId, memberId: member.user.id, roles } };
    }));
  }

  #get<T>(route: RouteLike): Promise<T> {
    const request = (): Promise<unknown> => this.#rest.get(route, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return withRetries(PAUSES_MS, request) as Promise<T>;
  }
}

export function createInspect(rest: REST, report: (error: unknown) => void): Inspect {
  return (serverId) => new ServerInspection(rest, serverId, report);
}
