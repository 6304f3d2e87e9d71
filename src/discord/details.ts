import {
  ChannelType,
  PermissionFlagsBits as Bits,
  type APIAttachment,
  type APIInteraction,
  type APIRole,
  type APIUser,
} from 'discord-api-types/v10';
import { request } from 'undici';
import type { Details, Permission, Upload } from '../interaction/request.js';
import { inviteLink } from './registration.js';

interface Resolved {
  attachments?: Record<string, APIAttachment>;
  users?: Record<string, APIUser>;
  roles?: Record<string, APIRole>;
  channels?: Partial<Record<string, { type: ChannelType; app_permissions?: string }>>;
}

const FILE_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const DOWNLOAD_SILENCE_MS = 30_000;

const PERMISSIONS: [Permission, bigint][] = [
  ['view-channel', Bits.ViewChannel],
  ['read-history', Bits.ReadMessageHistory],
  ['add-reactions', Bits.AddReactions],
  ['manage-roles', Bits.ManageRoles],
];

const THREADS: unknown[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICE: unknown[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

/** Threads ignore Send Messages, and other channels ignore its namesake for threads. */
export function permissionToSend(type: ChannelType | undefined): [Permission, bigint] {
  return THREADS.includes(type)
    ? ['send-in-threads', Bits.SendMessagesInThreads]
    : ['send-messages', Bits.SendMessages];
}

function permissionsIn(type: ChannelType | undefined): [Permission, bigint][] {
  const connect: [Permission, bigint][] = VOICE.includes(type) ? [['connect', Bits.Connect]] : [];
  return [...PERMISSIONS, permissionToSend(type), ...connect];
}

/** Results are self-reported, so a role that goes to whoever leads must give no power over others. */
const MODERATING =
  Bits.ManageGuild |
  Bits.ManageRoles |
  Bits.ManageChannels |
  Bits.ManageWebhooks |
  Bits.ManageMessages |
  Bits.ManageThreads |
  Bits.ManageNicknames |
  Bits.KickMembers |
  Bits.BanMembers |
  Bits.ModerateMembers;

/** Whether a set of permissions has any of those wanted. */
export function allows(permissions: string | undefined, wanted: bigint): boolean {
  return (BigInt(permissions ?? 0) & (wanted | Bits.Administrator)) !== 0n;
}

/** Follows no redirect, which could lead anywhere. */
async function* download(url: string): AsyncGenerator<Uint8Array> {
  const { statusCode, body } = await request(url, {
    headersTimeout: DOWNLOAD_SILENCE_MS,
    bodyTimeout: DOWNLOAD_SILENCE_MS,
  });
  if (statusCode !== 200) {
    await body.dump();
    throw new Error(`Discord answered ${statusCode}.`);
  }
  yield* body as AsyncIterable<Uint8Array>;
}

function toUpload({ filename: name, size, url }: APIAttachment, api: string): Upload {
  const trusted = URL.canParse(url) && [...FILE_ORIGINS, new URL(api).origin].includes(new URL(url).origin);
  return { name, size, open: trusted ? () => download(url) : null };
}

export function detailsOf(interaction: APIInteraction, api: string): Details {
  const { data, channel } = interaction;
  const {
    attachments = {},
    users = {},
    roles = {},
    channels = {},
  } = (data && 'resolved' in data ? (data.resolved ?? {}) : {}) as Resolved;
  return {
    uploads: Object.fromEntries(Object.entries(attachments).map(([id, file]) => [id, toUpload(file, api)])),
    unsafeRoles: Object.values(roles).flatMap((role) =>
      role.managed || allows(role.permissions, MODERATING) ? role.id : [],
    ),
    lacks(channelId) {
      const { type, app_permissions: held } =
        channelId === channel?.id
          ? { ...channel, app_permissions: interaction.app_permissions }
          : (channels[channelId] ?? {});
      return held === undefined ? [] : permissionsIn(type).flatMap(([name, bit]) => (allows(held, bit) ? [] : name));
    },
    bots: Object.values(users).flatMap(({ id, bot }) => (bot ? id : [])),
    inviteLink: inviteLink(interaction.application_id),
    maxFileBytes: interaction.attachment_size_limit,
  };
}
