import { HOUR, type Day } from '../../game/calendar.js';
import { MAIN_BOARD } from '../../history/results.js';
import { carry } from '../../history/streak.js';
import { toOwnDays } from '../../storage/queries/members.js';
import { listRemindable } from '../../storage/queries/streaks.js';
import type { ServerContext } from '../context.js';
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
  let [due, nextAt]: [Reminder | null, number] = [null, Infinity];
  for (const row of await listRemindable(tx, { serverId: server.id, board: MAIN_BOARD })) {
    const calendar = calendarOf(context, toOwnDays(row));
    const { day, endsAt } = calendar.today;
    nextAt = Math.min(nextAt, now < endsAt - LEAD ? endsAt - LEAD : endsAt);
    if (now < endsAt - LEAD || row.remindedDay >= day || (row.lastWonDay ?? day) >= day) continue;

    // A streak that a freeze or an excuse will save is not at risk.
    const streak = { run: row.run ?? 0, best: 0, lastWonDay: row.lastWonDay, freezes: row.freezes ?? 0 };
    if (carry(streak, day + 1, calendar).brokenOn !== day) continue;
    due ??= { members: [], deadline: endsAt };
    if (due.deadline === endsAt) due.members.push({ memberId: row.memberId, day });
  }
  return { due, nextAt };
}
