import { lastDayOfWeek, type Day } from '../../game/calendar.js';
import type { Style } from '../../game/kinds.js';
import { MAX_GUESSES } from '../../game/rules.js';
import { previousRequiredDay } from '../../history/streak.js';
import { soloPlace } from '../../storage/queries/games.js';
import { listWonDays } from '../../storage/queries/members.js';
import { listMemberResults } from '../../storage/queries/results.js';
import type { Server } from '../../storage/queries/servers.js';
import type { Action } from '../context.js';
import { isOutOfTime, openGamesAt } from '../play/games.js';
import { privateStyle } from '../member/preferences.js';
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

function tally(games: readonly { status: string; guesses: number }[]): Tally {
  const winsIn = (turns: number): number =>
    games.filter((game) => game.status === 'won' && game.guesses === turns).length;
  return { played: games.length, wins: Array.from({ length: MAX_GUESSES }, (_, n) => winsIn(n + 1)) };
}

function buildCalendar({ today, excused }: Server, won: Set<Day>, played: Set<Day | null>): Stats['calendar'] {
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

/** A member's figures for the dailies that they have guessed in. */
export async function readStats(action: Action, memberId: string): Promise<Stats> {
  const { tx, now, caller, server } = action;
  for (const place of [soloPlace(caller.memberId), caller.channelId]) await openGamesAt(action, place);
  const member = { serverId: server.id, memberId };
  const finished = (await listMemberResults(tx, member)).filter(
    (game) => (game.status !== 'running' && game.status !== 'paused') || isOutOfTime(game, now),
  );
  const won = new Set((await listWonDays(tx, member)).map(({ day }) => day));
  return {
    memberId,
    style: await privateStyle(action),
    streak: await memberStreak(action, memberId),
    solo: tally(finished.filter(({ kind }) => kind === 'solo')),
    channel: tally(finished.filter(({ kind }) => kind === 'daily')),
    calendar: buildCalendar(server, won, new Set(finished.map(({ day }) => day))),
  };
}
