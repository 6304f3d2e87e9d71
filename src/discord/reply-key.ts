import type { RouteLike } from '@discordjs/rest';
import { Routes, type APIInteraction } from 'discord-api-types/v10';

/** All that it takes to edit an interaction's reply, from any process. */
export function replyKeyOf({ application_id: applicationId, token }: APIInteraction): string {
  return `${applicationId} ${token}`;
}

export function replyRoute(replyKey: string): RouteLike {
  const [applicationId = '', token = ''] = replyKey.split(' ');
  return Routes.webhookMessage(applicationId, token);
}
