import { dayAt, type Day, type ServerDay } from '../../game/calendar.js';
import type { Style } from '../../game/view.js';
import type { StreakRules } from '../../history/streak.js';
import type { OwnDays } from '../../storage/queries/members.js';
import type { Action, ServerContext } from '../context.js';
import { serverLanguage, settingsOf } from '../server/settings.js';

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

/** The style of boards that only the caller sees: their own, or else the server's. */
export function privateStyle({ profile, server }: Action): Style {
  return profile.style ?? settingsOf(server).style;
}

/** The language of the caller's private games: their own choice, or else the server's. */
export function privateLanguage(action: Action): string {
  return action.profile.language ?? serverLanguage(action);
}

/** A member's preference for hard rules gives way to several boards, which cannot have them. */
export function privateRules({ profile }: Action, boards = 1): 'standard' | 'hard' {
  return profile.hard && boards === 1 ? 'hard' : 'standard';
}

/** The style of a reply that everyone sees, and of one that only the caller does. */
export type Styles = Record<'public' | 'private', Style>;

export function stylesOf(action: Action): Styles {
  return { public: settingsOf(action.server).style, private: privateStyle(action) };
}
