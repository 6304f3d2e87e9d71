import type { RouteLike } from '@discordjs/rest';
import { Routes, type APIInteraction } from 'discord-api-types/v10';

const DISCORD_EPOCH = 1_420_070_400_000;

/** The top 42 bits of an ID. Discord puts a server on the shard that is this number modulo the shard count. */
export function shardKeyOf(id: string): number {
  return Number(BigInt(id) >> 22n);
}

export function createdAt(id: string): number {
  return shardKeyOf(id) + DISCORD_EPOCH;
}

/** An ID that is lower than that of anything made from this instant on. */
export function idAt(instant: number): string {
  return (BigInt(Math.max(0, instant - DISCORD_EPOCH)) << 22n).toString();
}

/** All that it takes to edit an interaction's reply, from any process. */
export function replyKeyOf({ application_id: applicationId, token }: APIInteraction): string {
  return `${applicationId} ${token}`;
}

export function replyRoute(replyKey: string): RouteLike {
  const [applicationId = '', token = ''] = replyKey.split(' ');
  return Routes.webhookMessage(applicationId, token);
}
