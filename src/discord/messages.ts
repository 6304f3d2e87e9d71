import type { REST } from '@discordjs/rest';
import {
  ComponentType,
  MessageType,
  Routes,
  type APIGuildMember,
  type APIMessage,
  type APIUser,
} from 'discord-api-types/v10';
import type { ChatMessage } from '../history/formats/message.js';
import type { Denials } from './denials.js';
import { withRetries } from './rest.js';

/** Over the gateway, a user in a server comes with their membership. */
type User = APIUser & { member?: Partial<APIGuildMember> };

interface Component {
  type: ComponentType;
  content?: string;
  components?: Component[];
}

export function displayName(user: User, member = user.member): string {
  return member?.nick ?? user.global_name ?? user.username;
}

function firstText(components: readonly Component[] = []): string | null {
  for (const { type, content = '', components: inner } of components) {
    const text = type === ComponentType.TextDisplay ? content : firstText(inner);
    if (text !== null) return text;
  }
  return null;
}

export function toChatMessage(message: APIMessage & Pick<User, 'member'>): ChatMessage {
  const { author, edited_timestamp: edited, interaction_metadata: interaction } = message;
  return {
    authorId: author.id,
    authorName: displayName(author, message.member),
    // The official app answers through a webhook, under its own ID. Any other webhook has an ID of its own.
    authorIsBot: author.bot === true || message.webhook_id !== undefined,
    postedAt: Date.parse(message.timestamp),
    editedAt: edited ? Date.parse(edited) : null,
    text: message.content,
    componentText: firstText(message.components),
    interactionUser: interaction ? { id: interaction.user.id, name: displayName(interaction.user) } : null,
    mentions: message.mentions.map((user) => ({ id: user.id, name: displayName(user) })),
  };
}

/** Whether a message is as empty as Discord gives it to a bot without Message Content. A sticker by itself is too. */
export function looksWithheld({ type, content, attachments, embeds, components }: Partial<APIMessage>): boolean {
  const isWritten = type === MessageType.Default || type === MessageType.Reply;
  return isWritten && !content && !attachments?.length && !embeds?.length && !components?.length;
}

const REACTION_PAUSES_MS = [500, 2000];

export type React = (channelId: string, messageId: string, emoji: string) => Promise<unknown>;

export function createReact(rest: REST, denials: Denials): React {
  return (channelId, messageId, emoji) => {
    const route = Routes.channelMessageOwnReaction(channelId, messageId, emoji);
    return withRetries(REACTION_PAUSES_MS, () => denials.guard(`react ${channelId}`, () => rest.put(route)));
  };
}

export const PAGE_SIZE = 100;

/** The messages that come next after an ID, newest first. */
export function fetchPage(rest: REST, channelId: string, after: string): Promise<APIMessage[]> {
  const query = new URLSearchParams({ after, limit: String(PAGE_SIZE) });
  return rest.get(Routes.channelMessages(channelId), { query }) as Promise<APIMessage[]>;
}
