import { HOUR, type Day } from '../../game/calendar.js';
import { carry } from '../../history/streak.js';
import { listRemindable, toOwnDays } from '../../storage/queries/members.js';
import type { ServerContext } from '../context.js';
import { readStreak } from '../ledger/streaks.js';
import { calendarOf } from '../member/own-days.js';

const LEAD = 2 * HOUR;

/** For the members whose day ends at one instant. */
export interface Reminder {
  members: { memberId: string; day: Day }[];
  deadline: number;
}

/** The reminder that is due now, if any, and when to look for the next. */
export async function findReminder(context: ServerContext): Promise<{ due: Reminder | null; nextAt: number }> {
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
