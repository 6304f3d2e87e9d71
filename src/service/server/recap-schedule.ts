import { GRACE, instantOf, MINUTE, type Day, type ServerDay } from '../../game/calendar.js';
import { markReminded } from '../../storage/queries/members.js';
import { listUncrowned, readCrowns, type Crown } from '../history/champions.js';
import {
  findRecapSchedule,
  listWakingServers,
  saveRecapSchedule,
  type RecapSchedule,
} from '../../storage/queries/recaps.js';
import type { PauseReason } from '../../storage/schema.js';
import type { Context, ServerContext } from '../context.js';
import { readRecap, type Recap } from '../history/recap-content.js';
import { keepRecapCard } from './cards.js';
import { findReminder, type Reminder } from './reminders.js';
import { openServer } from './servers.js';

/** How long a claimed post is its claimant's alone. After that, any process may try it again. */
export const POST_LEASE = MINUTE;

export type { PauseReason };

/** After `unknown` the message may or may not be in the channel; after `unsent` it is not. */
export type PostOutcome = 'done' | 'unsent' | 'unknown' | PauseReason;

type Content =
  | { kind: 'recap'; recap: Recap; crowns: Crown[] }
  /** Crowns that fall due after the day's recap. */
  | { kind: 'crowns'; crowns: Crown[] }
  | ({ kind: 'reminder' } & Reminder);

export type DuePost = Content & {
  serverId: string;
  channelId: string;
  day: Day;
  claimedAt: number;
  /** Set when an earlier try may or may not have reached the channel. */
  firstTriedAt: number | null;
};

/** When a day's recap of the day before is due: at its hour, but never while that day can still be played. */
export function recapTime({ day, zone, startsAt }: ServerDay, hour: number): number {
  return Math.max(instantOf(day, hour, zone), startsAt + GRACE);
}

export async function listWaking({ tx, now }: Context, limit: number): Promise<string[]> {
  return (await listWakingServers(tx, { now, limit })).map(({ serverId }) => serverId);
}

async function findDueContent(
  context: ServerContext,
  schedule: RecapSchedule,
  reminder: Reminder | null,
): Promise<Content | null> {
  const { now, server } = context;
  const { today } = server;
  const crowns = await readCrowns(context, schedule);
  if (schedule.recapDay < today.day && now >= recapTime(today, schedule.hour)) {
    const recap = await readRecap(context, schedule);
    if (recap) return { kind: 'recap', recap, crowns };
  }
  if (crowns.length > 0) return { kind: 'crowns', crowns };
  return reminder && { kind: 'reminder', ...reminder };
}

/** Leases a server's next due post to the caller, who must then settle it. With none due, sets when to look again. */
export async function claimPost(context: Context, serverId: string): Promise<DuePost | null> {
  const { tx, now } = context;
  const server = await openServer(context, serverId);
  const schedule = await findRecapSchedule(tx, { serverId });
  if (!server || !schedule?.wakeAt || schedule.wakeAt > now) return null;

  const { today } = server;
  const reminders = await findReminder({ ...context, server });
  const content =
    server.removedAt === null ? await findDueContent({ ...context, server }, schedule, reminders.due) : null;
  if (!content) {
    const crownings = listUncrowned({ ...context, server }, schedule).map(({ dueAt }) => dueAt);
    const ahead = [...crownings, recapTime(today, schedule.hour), reminders.nextAt].filter((at) => at > now);
    saveRecapSchedule(tx, { ...schedule, wakeAt: Math.min(today.endsAt, ...ahead), firstTriedAt: null });
    return null;
  }

  const firstTriedAt =
    schedule.firstTriedAt !== null && schedule.firstTriedAt >= today.startsAt ? schedule.firstTriedAt : null;
  saveRecapSchedule(tx, { ...schedule, wakeAt: now + POST_LEASE, firstTriedAt: firstTriedAt ?? now });
  return { ...content, serverId, channelId: schedule.channelId, day: today.day, claimedAt: now, firstTriedAt };
}

/** Records how a claimed post fared. One that was unsent, or is never settled, is claimed again after its lease. */
export async function settlePost(
  { tx, now }: Context,
  post: DuePost,
  outcome: PostOutcome,
  messageId?: string,
): Promise<void> {
  await tx.lock(post.serverId);
  const schedule = await findRecapSchedule(tx, { serverId: post.serverId });
  if (!schedule || outcome === 'unknown') return;

  const settled: RecapSchedule = { ...schedule, firstTriedAt: post.firstTriedAt };
  if (outcome === 'done') {
    if (post.kind === 'reminder') {
      for (const { memberId, day } of post.members)
        markReminded(tx, { serverId: post.serverId, memberId, remindedDay: day });
    } else settled.crownedDay = Math.max(schedule.crownedDay, ...post.crowns.map(({ lastDay }) => lastDay));
    if (post.kind === 'recap') {
      settled.recapDay = post.day;
      keepRecapCard(tx, post, messageId);
    }
    settled.firstTriedAt = null;
    settled.wakeAt = schedule.pausedBecause ? null : now;
  } else if (outcome !== 'unsent' && schedule.channelId === post.channelId) {
    settled.pausedBecause ??= outcome;
    settled.wakeAt = null;
  }
  saveRecapSchedule(tx, settled);
}
