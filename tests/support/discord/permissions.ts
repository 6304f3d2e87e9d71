// What the bot may do in each channel, by Discord's rules.
import { ChannelType, PermissionFlagsBits as Bits } from 'discord.js';
import { refusal, type Response } from './exchange.js';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
const NO_ACCESS = refusal(403, 50001, 'Missing Access');
const NO_PERMISSION = refusal(403, 50013, 'Missing Permissions');

export class Permissions {
  /** A channel that is not here allows everything. */
  readonly channels = new Map<string, { type: ChannelType; held: bigint }>();
  /** The servers in which the bot lacks Manage Roles. */
  readonly withoutRoles = new Set<string>();

  /** A channel is as the last interaction from it said. */
  learnFrom({ channel, guild_id, app_permissions, authorizing_integration_owners: installs = {} }) {
    const hasBot = 0 in installs;
    if (channel && (guild_id || !hasBot))
      this.channels.set(channel.id, { type: channel.type, held: hasBot ? BigInt(app_permissions) : 0n });
  }

  /** Discord's answer in place of the usual one, if the bot lacks what a request needs. */
  deny(route: string, files: unknown[]): Response | undefined {
    const [method, resource, id, collection, , detail] = route.split(/ ?\//);
    if (resource === 'guilds') return detail === 'roles' && this.withoutRoles.has(id) ? NO_PERMISSION : undefined;
    const channel = resource === 'channels' && this.channels.get(id);
    if (!channel) return undefined;
    const { type, held } = channel;
    const has = (bits: bigint) => (held & bits) === bits;
    if (!has(Bits.ViewChannel)) return NO_ACCESS;
    if (detail === 'reactions') return has(Bits.ReadMessageHistory | Bits.AddReactions) ? undefined : NO_PERMISSION;
    if (method === 'GET' && collection === 'messages') {
      if (VOICE.includes(type) && !has(Bits.Connect)) return NO_ACCESS;
      return has(Bits.ReadMessageHistory) ? undefined : [200, []];
    }
    const toSend = THREADS.includes(type) ? Bits.SendMessagesInThreads : Bits.SendMessages;
    const needed = (method === 'POST' ? toSend : 0n) | (files.length > 0 ? Bits.AttachFiles : 0n);
    return has(needed) ? undefined : NO_PERMISSION;
  }
}
