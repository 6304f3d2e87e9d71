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
import { inviteLink } from './application.js';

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

/** Redirects are not followed, since one could lead to any host. */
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

/** Few commands ask for any of these, so each is worked out only when it is read. */
export class InteractionDetails implements Details {
  readonly #interaction: APIInteraction;
  readonly #api: string;

  constructor(interaction: APIInteraction, api: string) {
    this.#interaction = interaction;
    this.#api = api;
  }

  get uploads(): Details['uploads'] {
    const files = Object.entries(this.#resolved.attachments ?? {});
    return Object.fromEntries(files.map(([id, file]) => [id, toUpload(file, this.#api)]));
  }

  get unsafeRoles(): string[] {
    const roles = Object.values(this.#resolved.roles ?? {});
    return roles.flatMap(({ id, managed, permissions }) => (managed || allows(permissions, MODERATING) ? id : []));
  }

  get bots(): string[] {
    return Object.values(this.#resolved.users ?? {}).flatMap(({ id, bot }) => (bot ? id : []));
  }

  get inviteLink(): string {
    return inviteLink(this.#interaction.application_id);
  }

  get maxFileBytes(): number {
    return this.#interaction.attachment_size_limit;
  }

  lacks(channelId: string): Permission[] {
    const { channel, app_permissions } = this.#interaction;
    const { type, app_permissions: held } =
      channelId === channel?.id
        ? { type: channel.type, app_permissions }
        : (this.#resolved.channels?.[channelId] ?? {});
    return held === undefined ? [] : permissionsIn(type).flatMap(([name, bit]) => (allows(held, bit) ? [] : name));
  }

  get #resolved(): Resolved {
    return (this.#interaction.data as { resolved?: Resolved } | undefined)?.resolved ?? {};
  }
}
