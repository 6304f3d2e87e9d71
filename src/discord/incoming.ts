import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  type APIInteraction,
} from 'discord-api-types/v10';
import { playerName } from '../history/formats/player.js';
import type { Input, Request } from '../interaction/request.js';
import type { Scope } from '../service/context.js';
import { InteractionDetails, mayAttach } from './details.js';
import { displayName, toChatMessage } from './messages.js';
import { replyKeyOf, createdAt, shardKeyOf } from './ids.js';
import { allows, mayPost } from './permissions.js';

interface OptionNode {
  name: string;
  type: number;
  value?: string | number | boolean;
  focused?: boolean;
  options?: OptionNode[];
}

/** A text box, or the label or row around one. */
interface FormNode {
  type: number;
  custom_id?: string;
  value?: unknown;
  component?: FormNode;
  components?: FormNode[];
}

const NESTING: readonly number[] = [
  ApplicationCommandOptionType.Subcommand,
  ApplicationCommandOptionType.SubcommandGroup,
];

function descend(path: string, options: OptionNode[] = []): { path: string; options: OptionNode[] } {
  const [first] = options;
  return first && NESTING.includes(first.type) ? descend(`${path} ${first.name}`, first.options) : { path, options };
}

function fieldsOf(nodes: readonly FormNode[]): [string, string][] {
  return nodes.flatMap(({ custom_id: name, value, component, components = [] }) =>
    name && typeof value === 'string' ? [[name, value]] : fieldsOf(component ? [component] : components),
  );
}

function inputOf(interaction: APIInteraction): Input | null {
  const flags = interaction.message?.flags ?? 0;
  const onPrivateMessage = (flags & MessageFlags.Ephemeral) !== 0;
  const onLayout = (flags & MessageFlags.IsComponentsV2) !== 0;
  switch (interaction.type) {
    case InteractionType.ApplicationCommand: {
      const { data } = interaction;
      if (data.type === ApplicationCommandType.Message) {
        const message = data.resolved.messages[data.target_id];
        return message ? { type: 'message-command', name: data.name, message: toChatMessage(message) } : null;
      }
      const { path, options } = descend(data.name, 'options' in data ? data.options : []);
      return {
        type: 'command',
        path,
        options: Object.fromEntries(options.map(({ name, value = '' }) => [name, value])),
      };
    }
    case InteractionType.ApplicationCommandAutocomplete: {
      const { path, options } = descend(interaction.data.name, interaction.data.options);
      const option = options.find(({ focused }) => focused);
      return { type: 'suggest', path, option: option?.name ?? '', typed: String(option?.value ?? '') };
    }
    case InteractionType.MessageComponent: {
      const { data } = interaction;
      return {
        type: 'control',
        id: data.custom_id,
        fields: {},
        chosen: 'values' in data ? data.values : [],
        onPrivateMessage,
        onLayout,
      };
    }
    case InteractionType.ModalSubmit: {
      const fields = Object.fromEntries(fieldsOf(interaction.data.components));
      return { type: 'control', id: interaction.data.custom_id, fields, onPrivateMessage, onLayout };
    }
    default:
      return null;
  }
}

function scopeOf({ guild_id: guildId, context }: APIInteraction, hasBot: boolean): Scope {
  if (guildId === undefined) return context === InteractionContextType.PrivateChannel ? 'other-dm' : 'bot-dm';
  return hasBot ? 'server' : 'server-without-bot';
}

function hasBotIn({ context, authorizing_integration_owners: installs }: APIInteraction): boolean {
  return context !== InteractionContextType.PrivateChannel && ApplicationIntegrationType.GuildInstall in installs;
}

/** An interaction as a plain request, or null if it is of a kind that the bot does not take. */
export function toRequest(
  interaction: APIInteraction,
  api: string,
  lacksBot?: (serverId: string) => boolean,
): Request | null {
  const { id, guild_id: guildId, member, user, channel } = interaction;
  const channelId = channel?.id ?? (interaction as { channel_id?: string }).channel_id;
  const account = member?.user ?? user;
  const input = inputOf(interaction);
  if (!input || !account || !channelId) return null;

  // The portal's default link installs the commands alone, which looks the same here as an install of the bot.
  const hasBot = hasBotIn(interaction) && !(guildId && lacksBot?.(guildId));
  const scope = scopeOf(interaction, hasBot);
  // In a direct conversation with the bot, both sides have every permission.
  const own = scope === 'bot-dm';
  return {
    input,
    locale: (interaction as { locale?: string }).locale ?? '',
    details: new InteractionDetails(interaction, api),
    replyKey: replyKeyOf(interaction),
    hasBot,
    canAttach: mayAttach(interaction),
    canPost: hasBot && (own || mayPost(interaction.app_permissions, channel?.type)),
    caller: {
      interactionId: id,
      sentAt: createdAt(id),
      serverId: guildId ?? channelId,
      channelId,
      memberId: account.id,
      name: playerName(displayName(account, member)),
      scope,
      shardKey: scope === 'server' && guildId ? shardKeyOf(guildId) : null,
      canManageServer: own || allows(member?.permissions, PermissionFlagsBits.ManageGuild),
      canManageMessages: own || allows(member?.permissions, PermissionFlagsBits.ManageMessages),
    },
  };
}
