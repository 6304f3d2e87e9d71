// What is posted unasked in a server's recap channel: the daily recap, crowns that fall due after it, and reminders.
import { GRACE, HOUR, instantOf, MINUTE, type Day, type ServerDay } from '../../game/calendar.js';
import { carry } from '../../history/streak.js';
import { findRecapSchedule, saveRecapSchedule, type RecapSchedule } from '../../storage/queries/cards.js';
import { scheduleJob, touchCards } from '../../storage/queries/jobs.js';
import { listRemindable, markReminded, toOwnDays } from '../../storage/queries/members.js';
import type { ServerContext } from '../context.js';
import { listUncrowned, readCrowns, type Crown } from '../history/champions.js';
import { readRecap } from '../history/recap-content.js';
import { readStreak } from '../ledger/streaks.js';
import { calendarOf } from '../member/own-days.js';
import { keepRecapCard, type RecapContent } from './day-cards.js';
import type { JobSteps } from './jobs.js';

/** How long a claimed post is its claimant's alone. */
export const POST_LEASE = MINUTE;

export type RecapPost = { day: Day; channelId: string } & (
  ({ kind: 'recap' } & RecapContent) | { kind: 'crowns'; crowns: Crown[] } | ({ kind: 'reminder' } & Reminder)
);

/** When a day's recap of the day before is due: at its hour, but never while that day can still be played. */
export function recapTime({ day, zone, startsAt }: ServerDay, hour: number): number {
  return Math.max(instantOf(day, hour, zone), startsAt + GRACE);
}

/** Has the job look again now, after a change in what may be due. */
export function wakeRecapPosts({ tx, now, server }: ServerContext): void {
  scheduleJob(tx, { serverId: server.id, kind: 'recap-posts', subject: '', dueAt: now });
}

/** A reminder comes this long before the end of its members' day. */
const LEAD = 2 * HOUR;

/** For the members whose day ends at one instant. */
export interface Reminder {
  members: { memberId: string; day: Day }[];
  deadline: number;
}

/** The reminder that is due now, if any, and when to look for the next. */
async function findReminder(context: ServerContext): Promise<{ due: Reminder | null; nextAt: number }> {
  const { tx, now, server } = context;
  let due: Reminder | null = null;
  let nextAt = Infinity;
  for (const row of await listRemindable(tx, { serverId: server.id })) {
    const calendar = calendarOf(context, toOwnDays(row));
    const { day, endsAt } = calendar.today;
    nextAt = Math.min(nextAt, now < endsAt - LEAD ? endsAt - LEAD : endsAt);
    if (now < endsAt - LEAD || row.remindedDay >= day) continue;

    // A streak that a freeze or an excuse will save is not at risk.
    const streak = await readStreak(context, row.memberId);
    if (carry(streak, day + 1, calendar).brokenOn !== day) continue;
    due ??= { members: [], deadline: endsAt };
    if (due.deadline === endsAt) due.members.push({ memberId: row.memberId, day });
  }
  return { due, nextAt };
}

async function findDuePost(
  context: ServerContext,
  schedule: RecapSchedule,
  reminder: Reminder | null,
): Promise<RecapPost | null> {
  const { today } = context.server;
  const place = { day: today.day, channelId: schedule.channelId };
  const crowns = await readCrowns(context, schedule);
  if (schedule.recapDay < today.day && context.now >= recapTime(today, schedule.hour)) {
    const recap = await readRecap(context, schedule);
    if (recap) return { ...place, kind: 'recap', recap, crowns };
  }
  if (crowns.length > 0) return { ...place, kind: 'crowns', crowns };
  return reminder && { ...place, kind: 'reminder', ...reminder };
}

/** A server has one such job, which sends one post a run, and so keeps them in order. */
export const recapPosts: JobSteps<RecapPost> = {
  name: 'recap-posts',
  leaseMs: POST_LEASE,
  gapMs: 0,

  async prepare(context) {
    const { tx, now, server } = context;
    const schedule = await findRecapSchedule(tx, { serverId: server.id });
    if (schedule?.pausedBecause !== null) return { nextAt: null };
    const reminders = await findReminder(context);
    const post = server.removedAt === null ? await findDuePost(context, schedule, reminders.due) : null;
    if (post) {
      // Members in different zones are reminded at different times of one day.
      const postKey = `${post.kind}:${server.id}:${post.kind === 'reminder' ? post.deadline : post.day}`;
      return { to: { channelId: post.channelId, postKey }, content: post };
    }
    const crownings = listUncrowned(context, schedule).map(({ dueAt }) => dueAt);
    const ahead = [...crownings, recapTime(server.today, schedule.hour), reminders.nextAt].filter((at) => at > now);
    return { nextAt: Math.min(server.today.endsAt, ...ahead) };
  },

  async done(context, post, { outcome, messageId }) {
    const { tx, now, server } = context;
    const serverId = server.id;
    const schedule = await findRecapSchedule(tx, { serverId });
    if (!schedule) return null;
    if (outcome !== 'done') {
      // An admin may have chosen another channel in the meantime, or turned the recap off.
      const isCurrent = schedule.channelId === post.channelId && schedule.pausedBecause === null;
      if (isCurrent) saveRecapSchedule(tx, { ...schedule, pausedBecause: outcome === 'deleted' ? 'refused' : outcome });
    } else if (post.kind === 'reminder') {
      for (const { memberId, day } of post.members) markReminded(tx, { serverId, memberId, remindedDay: day });
    } else {
      const crownedDay = Math.max(schedule.crownedDay, ...post.crowns.map(({ lastDay }) => lastDay));
      saveRecapSchedule(tx, {
        ...schedule,
        crownedDay,
        recapDay: post.kind === 'recap' ? post.day : schedule.recapDay,
      });
      if (post.kind === 'recap') {
        // Today's live card follows the recap.
        touchCards(tx, { serverId, day: post.day });
        if (messageId !== undefined) keepRecapCard(context, post, { channelId: post.channelId, messageId });
      }
    }
    return now;
  },
};
