import { MAIN_BOARD } from '../../history/results.js';
import { aliveSince, carry, NO_STREAK, streakOf, type Streak } from '../../history/streak.js';
import { toOwnDays } from '../../storage/queries/members.js';
import {
  countStreaks,
  listStreaksInOwnDays,
  listStreaksOf,
  listTopStreaks,
  listWonDays,
} from '../../storage/queries/streaks.js';
import type { Action, ServerContext } from '../context.js';
import { calendarOf, type Calendar } from '../member/own-days.js';
import { openGamesAt } from '../play/games.js';

const LISTED = 15;

export interface StreakFigures {
  current: number;
  best: number;
  freezes: number;
}

export interface Streaks {
  board: string;
  server: StreakFigures;
  /** The longest, and then the caller's own if it is not among them. */
  members: (StreakFigures & { memberId: string })[];
  /** How many more members have had a streak. */
  unlisted: number;
}

export function figuresOf(streak: Streak, calendar: Calendar): StreakFigures {
  const { run, freezes } = carry(streak, calendar.today.day, calendar);
  return { current: run, best: streak.best, freezes };
}

export async function memberStreak(
  context: ServerContext,
  memberId: string,
  board = MAIN_BOARD,
): Promise<StreakFigures> {
  const streaks = await listStreaksOf(context.tx, { serverId: context.server.id, memberId });
  return figuresOf(
    streaks.find((streak) => streak.board === board) ?? NO_STREAK,
    calendarOf(context, toOwnDays(streaks[0])),
  );
}

async function serverStreak({ tx, server }: ServerContext, board: string): Promise<StreakFigures> {
  if (board === MAIN_BOARD) return figuresOf(server.streak, server);
  const wonDays = (await listWonDays(tx, { serverId: server.id, board })).map(({ day }) => day);
  return figuresOf(streakOf(wonDays, server), server);
}

export async function listStreaks(action: Action, board: string): Promise<Streaks> {
  const { tx, caller, server } = action;
  // A daily that ran out of time explains a streak that is gone, so it is announced here too.
  await openGamesAt(action, caller.channelId);

  const key = { serverId: server.id, board };
  const since = (freezes: number): number => aliveSince(freezes, server.today.day, server);
  const [usual, inOwnDays, own, total, servers] = await Promise.all([
    listTopStreaks(tx, { ...key, with0: since(0), with1: since(1), with2: since(2), with3: since(3), limit: LISTED }),
    listStreaksInOwnDays(tx, key),
    memberStreak(action, caller.memberId, board),
    countStreaks(tx, key),
    serverStreak(action, board),
  ]);
  const members = [...usual, ...inOwnDays]
    .map((row) => ({ memberId: row.memberId, ...figuresOf(row, calendarOf(action, toOwnDays(row))) }))
    .sort((a, b) => b.current - a.current || b.best - a.best)
    .slice(0, LISTED);
  if (!members.some(({ memberId }) => memberId === caller.memberId))
    members.push({ memberId: caller.memberId, ...own });
  const unlisted = (total?.count ?? 0) - members.filter(({ best }) => best > 0).length;
  return { board, server: servers, members, unlisted };
}
