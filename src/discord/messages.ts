import type { REST } from '@discordjs/rest';
import { ComponentType, Routes, type APIGuildMember, type APIMessage, type APIUser } from 'discord-api-types/v10';
import type { ChatMessage } from '../history/formats/message.js';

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

export const PAGE_SIZE = 100;

/** The messages that come next after an ID, newest first. */
export function fetchPage(rest: REST, channelId: string, after: string): Promise<APIMessage[]> {
  const query = new URLSearchParams({ after, limit: String(PAGE_SIZE) });
  return rest.get(Routes.channelMessages(channelId), { query }) as Promise<APIMessage[]>;
}
