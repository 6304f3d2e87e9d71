import { lastDayOfWeek, type Day } from '../../game/calendar.js';
import { privatePlace } from '../../game/game.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { Style } from '../../game/view.js';
import { isDecided, wonDaysOf, type Result } from '../../history/results.js';
import { previousRequiredDay } from '../../history/streak.js';
import { listMemberResults } from '../../storage/queries/results.js';
import type { Server } from '../../storage/queries/servers.js';
import type { Action } from '../context.js';
import { privateStyle } from '../member/preferences.js';
import { openGamesAt } from '../play/games.js';
import { memberStreak, type StreakFigures } from './streaks.js';

const CALENDAR_WEEKS = 5;

export interface Tally {
  played: number;
  /** How many games were won in one guess, in two, and so on. */
  wins: number[];
}

export type DayResult = 'won' | 'broke-streak' | 'lost' | 'unplayed';

export interface Stats {
  memberId: string;
  style: Style;
  streak: StreakFigures;
  solo: Tally;
  channel: Tally;
  /** From a Monday up to today. */
  calendar: { day: Day; result: DayResult }[];
}

function tally(results: readonly Result[]): Tally {
  const winsIn = (guesses: number): number => results.filter(({ score }) => score === guesses).length;
  return { played: results.length, wins: Array.from({ length: MAX_GUESSES }, (_, n) => winsIn(n + 1)) };
}

function buildCalendar({ today, excused }: Server, won: Set<Day>, played: Set<Day>): Stats['calendar'] {
  const resultOf = (day: Day): DayResult => {
    if (won.has(day)) return 'won';
    const latestBefore = [day - 1, previousRequiredDay(day, excused)];
    if (day < today.day && !excused.includes(day) && latestBefore.some((before) => won.has(before)))
      return 'broke-streak';
    return played.has(day) ? 'lost' : 'unplayed';
  };
  const first = lastDayOfWeek(today.day) - 7 * CALENDAR_WEEKS + 1;
  return Array.from({ length: today.day - first + 1 }, (_, n) => ({ day: first + n, result: resultOf(first + n) }));
}

export async function readStats(action: Action, memberId: string): Promise<Stats> {
  const { tx, now, caller, server } = action;
  for (const place of [privatePlace(caller.memberId), caller.channelId]) await openGamesAt(action, place);
  const [all, streak] = await Promise.all([
    listMemberResults(tx, { serverId: server.id, memberId }),
    memberStreak(action, memberId),
  ]);
  const results = all.filter((result) => isDecided(result, now));
  return {
    memberId,
    style: privateStyle(action),
    streak,
    solo: tally(results.filter(({ game }) => game === 'solo')),
    channel: tally(results.filter(({ game }) => game === 'channel')),
    calendar: buildCalendar(server, new Set(wonDaysOf(results)), new Set(results.map(({ day }) => day))),
  };
}
