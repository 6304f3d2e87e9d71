import { dayAt, type Day, type ServerDay } from '../../game/calendar.js';
import type { StreakRules } from '../../history/streak.js';
import type { OwnDays } from '../../storage/queries/members.js';
import type { Action, ServerContext } from '../context.js';

/** The days by which a streak is kept: a server's, or a member's own. */
export interface Calendar extends StreakRules {
  today: ServerDay;
}

export function calendarOf({ now, server }: ServerContext, { timeZone, excused }: OwnDays): Calendar {
  return {
    today: timeZone === null ? server.today : dayAt(now, timeZone),
    excused: [...server.excused, ...excused],
    freezeLimits: server.freezeLimits,
  };
}

export function ownToday(action: Action): Day {
  return calendarOf(action, action.profile).today.day;
}
