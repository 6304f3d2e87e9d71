// Discord's rules of who may do what, as far as the bot needs them.
import {
  ChannelType,
  PermissionFlagsBits as Bits,
  type ApplicationCommandOptionAllowedChannelType,
  type APIOverwrite,
  type APIRole,
} from 'discord-api-types/v10';
import type { Permission, RoleFault } from '../interaction/request.js';

const THREADS: unknown[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICE: unknown[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

/** The types of channel that take ordinary messages. */
export const POSTABLE: ApplicationCommandOptionAllowedChannelType[] = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export const isThread = (type: ChannelType | undefined): boolean => THREADS.includes(type);

/** Threads ignore Send Messages, and other channels ignore its namesake for threads. A voice chat also takes Connect. */
function toPostIn(type: ChannelType | undefined): [Permission, bigint][] {
  const view: [Permission, bigint] = ['view-channel', Bits.ViewChannel];
  if (isThread(type)) return [view, ['send-in-threads', Bits.SendMessagesInThreads]];
  const send: [Permission, bigint] = ['send-messages', Bits.SendMessages];
  return VOICE.includes(type) ? [view, send, ['connect', Bits.Connect]] : [view, send];
}

const OTHERS: [Permission, bigint][] = [
  ['read-history', Bits.ReadMessageHistory],
  ['add-reactions', Bits.AddReactions],
];

/** Whether a set of permissions has any of those wanted. */
export function allows(permissions: string | bigint | undefined, wanted: bigint): boolean {
  return (BigInt(permissions ?? 0) & (wanted | Bits.Administrator)) !== 0n;
}

export function mayPost(permissions: string | undefined, type: ChannelType | undefined): boolean {
  return toPostIn(type).every(([, bit]) => allows(permissions, bit));
}

/** What a set of permissions lacks, of those that count in a type of channel. */
export function lackedIn(permissions: string | bigint, type: ChannelType | undefined): Permission[] {
  return [...toPostIn(type), ...OTHERS].flatMap(([name, bit]) => (allows(permissions, bit) ? [] : name));
}

/** A member with their roles. Those include @everyone, which has its server's ID. */
export interface Membership {
  serverId: string;
  memberId: string;
  roles: APIRole[];
}

/** A member's permissions in a server, or with a channel's overwrites, in that channel. */
export function permissionsOf(
  { serverId, memberId, roles }: Membership,
  overwrites: readonly APIOverwrite[] = [],
): bigint {
  const union = (sets: string[]): bigint => sets.reduce((all, bits) => all | BigInt(bits), 0n);
  let held = union(roles.map(({ permissions }) => permissions));
  const ownRoleIds = roles.flatMap(({ id }) => (id === serverId ? [] : id));
  for (const ids of [[serverId], ownRoleIds, [memberId]]) {
    const applying = overwrites.filter(({ id }) => ids.includes(id));
    held = (held & ~union(applying.map(({ deny }) => deny))) | union(applying.map(({ allow }) => allow));
  }
  return held;
}

/** Of two roles in one position, the older ranks higher. */
export function outranks({ roles }: Membership, role: APIRole): boolean {
  return roles.some(
    ({ id, position }) => position > role.position || (position === role.position && BigInt(id) < BigInt(role.id)),
  );
}

/** What any member may do to take part. A permission that Discord adds later counts as harmful until it is listed. */
const HARMLESS =
  Bits.ViewChannel |
  Bits.CreateInstantInvite |
  Bits.ChangeNickname |
  Bits.SendMessages |
  Bits.SendMessagesInThreads |
  Bits.CreatePublicThreads |
  Bits.CreatePrivateThreads |
  Bits.EmbedLinks |
  Bits.AttachFiles |
  Bits.AddReactions |
  Bits.UseExternalEmojis |
  Bits.UseExternalStickers |
  Bits.ReadMessageHistory |
  Bits.SendVoiceMessages |
  Bits.SendPolls |
  Bits.Connect |
  Bits.Speak |
  Bits.Stream |
  Bits.UseVAD |
  Bits.UseSoundboard |
  Bits.UseExternalSounds |
  Bits.SetVoiceChannelStatus |
  Bits.RequestToSpeak |
  Bits.UseApplicationCommands |
  Bits.UseEmbeddedActivities |
  Bits.UseExternalApps;

/** Results are self-reported, so a role that goes to whoever leads must give no power over others. */
export function harmOf({ managed, permissions }: APIRole): RoleFault | null {
  if (managed) return { code: 'managed' };
  const harmful = BigInt(permissions) & ~HARMLESS;
  if (harmful === 0n) return null;
  // Two names share one bit, and the later is the current one. The app says "server" where the API says "guild".
  const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').replace('Guild', 'Server');
  const names = new Map(Object.entries(Bits).map(([name, bit]) => [bit, spaced(name)]));
  const bits = Array.from(harmful.toString(2), (_, place) => 1n << BigInt(place)).filter((bit) => harmful & bit);
  return { code: 'unsafe', permissions: bits.map((bit) => names.get(bit) ?? `0x${bit.toString(16)}`) };
}
