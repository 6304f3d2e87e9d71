// A member in a channel, who uses the bot as Discord's own app lets them.
import { ChannelType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { EPHEMERAL, type Shown } from './exchange.js';
import { BOT_USER } from './gateway.js';
import type { LoopbackDiscord } from './loopback.js';

// Past 2^53, and apart only in their last digits, so that storing one as a number would mix them up.
export const guildId = (n: number) => String(1_400_000_000_000_000_000n + (BigInt(n) << 22n));
export const channelId = (n: number) => String(1_500_000_000_000_000_000n + BigInt(n));
export const userId = (n: number) => String(1_600_000_000_000_000_000n + BigInt(n));

const { ViewChannel, SendMessages, AttachFiles, ManageGuild, ManageMessages, ReadMessageHistory, AddReactions } =
  PermissionFlagsBits;

export interface SeatOptions {
  /** Null for a direct message. */
  guild?: number | null;
  /** The app is on the member's account, and not in this place. With no guild, the place is a group DM. */
  userInstall?: boolean;
  channel?: number;
  thread?: boolean;
  /** For a channel that is neither for text nor a public thread. */
  type?: ChannelType;
  name?: string;
  admin?: boolean;
  /** By default, an admin has Manage Roles too. */
  managesRoles?: boolean;
  botCanAttach?: boolean;
  botCanRead?: boolean;
  /** Which of the two permissions to send the bot has. By default, the one that this channel needs. */
  botSends?: bigint;
}

export class Seat {
  readonly id: string;
  readonly #discord: LoopbackDiscord;
  readonly #place: object;
  readonly #channelId: string;

  constructor(discord: LoopbackDiscord, member: number, options: SeatOptions = {}) {
    const {
      guild = 1,
      channel = 1,
      userInstall,
      thread,
      name,
      admin,
      managesRoles = admin,
      type = thread ? ChannelType.PublicThread : ChannelType.GuildText,
      botCanAttach = true,
      botCanRead = true,
      botSends = thread ? PermissionFlagsBits.SendMessagesInThreads : SendMessages,
    } = options;
    this.id = userId(member);
    this.#discord = discord;
    this.#channelId = channelId(channel);
    const user = {
      id: this.id,
      username: `member${member}`,
      global_name: name ?? null,
      discriminator: '0',
      avatar: null,
    };
    const permissions = String(
      ViewChannel |
        SendMessages |
        (admin ? ManageGuild | ManageMessages : 0n) |
        (managesRoles ? PermissionFlagsBits.ManageRoles : 0n),
    );
    const { Guild, BotDM, PrivateChannel } = InteractionContextType;
    const direct = userInstall
      ? { context: PrivateChannel, type: ChannelType.GroupDM }
      : { context: BotDM, type: ChannelType.DM };
    this.#place = {
      version: 1,
      locale: 'en-GB',
      entitlements: [],
      authorizing_integration_owners: userInstall ? { 1: this.id } : { 0: guild === null ? '0' : guildId(guild) },
      app_permissions: String(
        ViewChannel |
          botSends |
          (botCanAttach ? AttachFiles : 0n) |
          (botCanRead ? ReadMessageHistory | AddReactions : 0n),
      ),
      ...(guild === null
        ? { user, context: direct.context, channel: { id: this.#channelId, type: direct.type, recipients: [user] } }
        : {
            guild_id: guildId(guild),
            context: Guild,
            member: { user, nick: name ?? null, roles: [], joined_at: '2026-01-01T00:00:00Z', permissions },
            channel: { id: this.#channelId, type, guild_id: guildId(guild), name: 'games' },
          }),
    };
  }

  /** Sends a slash command, which must be registered with these options, and returns its whole exchange. */
  send(path: string, values = {}, focused?: string, resolved?: object) {
    const nest = (node, [name, ...deeper]: string[]) => {
      const find = (wanted: string) =>
        node.options?.find((option) => option.name === wanted) ?? this.#missing(path, wanted);
      if (name) return [{ name, type: find(name).type, options: nest(find(name), deeper) }];
      return Object.entries(values).map(([key, value]) => ({
        name: key,
        type: find(key).type,
        value,
        focused: focused && key === focused,
      }));
    };
    const [{ name, options }] = nest({ options: this.#discord.commands }, path.split(' '));
    return this.#discord.interact({
      ...this.#place,
      type: focused ? 4 : 2,
      data: { id: '1', type: 1, name, options, resolved },
    });
  }

  upload(path: string, attachment: object) {
    return this.send(path, { file: '1' }, undefined, { attachments: { 1: { id: '1', ...attachment } } }).answer;
  }

  /** With `at`, the message is in the channel's past. */
  say(content: string, at?: number) {
    const { guild_id, member } = this.#place;
    return this.#discord.channels.write({ guild_id, channel_id: this.#channelId, author: member.user, content }, at);
  }

  useMenu(name: string, message) {
    if (!this.#discord.commands.some((command) => command.type === 3 && command.name === name))
      this.#missing('Apps', name);
    const data = { id: '1', type: 3, name, target_id: message.id, resolved: { messages: { [message.id]: message } } };
    return this.#discord.interact({ ...this.#place, type: 2, data }).answer;
  }

  slash(path: string, values = {}) {
    return this.send(`wordle ${path}`, values).answer;
  }

  guess(word: string) {
    return this.slash('guess', { word });
  }

  async press(message: Shown, label: string) {
    const { custom_id } =
      message.buttons.find((button) => button.label === label) ?? this.#missing(message.text, label);
    const fields = { ...this.#place, type: 3, data: { custom_id, component_type: 2 }, message: this.#source(message) };
    return { ...(await this.#discord.interact(fields).answer), source: message };
  }

  /** A picker's values are IDs. */
  choose(message: Shown, placeholder: string, ...values: string[]) {
    const { custom_id, type } =
      message.buttons.find((menu) => menu.placeholder === placeholder) ?? this.#missing(message.text, placeholder);
    const data = { custom_id, component_type: type, values };
    return this.#discord.interact({ ...this.#place, type: 3, data, message: this.#source(message) }).answer;
  }

  /** Fills in a modal's boxes, in order. */
  submit(modal: Shown & { source?: Shown }, ...values: string[]) {
    const components = modal.body.components
      .filter(({ component }) => component)
      .map(({ component: { custom_id } }, at) => ({
        type: 18,
        id: 2 * at + 1,
        component: { type: 4, id: 2 * at + 2, custom_id, value: values[at] ?? '' },
      }));
    const message = modal.source && this.#source(modal.source);
    return this.#discord.interact({
      ...this.#place,
      type: 5,
      data: { custom_id: modal.body.custom_id, components },
      message,
    }).answer;
  }

  #source({ body, ephemeral }: Shown) {
    const flags = (ephemeral ? EPHEMERAL : 0) | body.flags;
    return {
      id: this.#discord.newId(),
      channel_id: this.#channelId,
      author: BOT_USER,
      type: 0,
      content: body.content,
      flags,
    };
  }

  #missing(where: string, name: string): never {
    throw new Error(`There is no "${name}" in: ${where}`);
  }
}
