import type { REST } from '@discordjs/rest';
import { Routes, type APIMessage } from 'discord-api-types/v10';

export const PAGE_SIZE = 100;

/** The messages that come next after an ID, newest first. */
export function fetchPage(rest: REST, channelId: string, after: string): Promise<APIMessage[]> {
  const query = new URLSearchParams({ after, limit: String(PAGE_SIZE) });
  return rest.get(Routes.channelMessages(channelId), { query }) as Promise<APIMessage[]>;
}
