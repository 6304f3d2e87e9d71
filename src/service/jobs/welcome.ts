// The one message that the bot posts when it is added to a server. The job's subject is a channel's ID and a locale.
import { MINUTE } from '../../game/calendar.js';
import { scheduleJob } from '../../storage/queries/jobs.js';
import { savePresence } from '../../storage/queries/servers.js';
import type { Context } from '../context.js';
import { openOrCreateServer } from '../server/servers.js';
import type { JobSteps } from './jobs.js';

export interface Arrival {
  serverId: string;
  shardKey: number;
  /** Null if the server has no system channel, or the bot may not post in it. */
  channelId: string | null;
  locale: string;
}

/** Welcomes a server unless the bot has been in it before, which its shard shows. The work must hold the server's lock. */
export async function noteArrival(context: Context, { serverId, shardKey, channelId, locale }: Arrival): Promise<void> {
  const { tx, now, server } = await openOrCreateServer(context, serverId);
  if (server.shardKey !== null) return;
  savePresence(tx, { id: serverId, shardKey, removedAt: null, visitedDay: null });
  if (channelId !== null) scheduleJob(tx, { serverId, kind: 'welcome', subject: `${channelId} ${locale}`, dueAt: now });
}

export const welcome: JobSteps<{ locale: string }> = {
  name: 'welcome',
  leaseMs: MINUTE,
  gapMs: 0,

  prepare({ server }, subject) {
    const [channelId = '', locale = ''] = subject.split(' ');
    // After an outage, a server that has been set up meanwhile has no use for it.
    const isLate = server.removedAt !== null || Object.keys(server.chosen).length > 0;
    return Promise.resolve(
      isLate ? { nextAt: null } : { to: { channelId, postKey: `welcome:${server.id}` }, content: { locale } },
    );
  },

  done: () => Promise.resolve(null),
};
