import { MAIN_BOARD } from '../../history/results.js';
import { currentRun, NO_STREAK, previousRequiredDay, streakOf, type Streak } from '../../history/streak.js';
import type { Server } from '../../storage/queries/servers.js';
import { countStreaks, listStreaksOf, listTopStreaks, listWonDays } from '../../storage/queries/streaks.js';
import type { Action, ServerContext } from '../context.js';
import { openGamesAt } from '../play/games.js';

const LISTED = 15;

export interface StreakFigures {
  current: number;
  best: number;
}

export interface Streaks {
  board: string;
  server: StreakFigures;
  /** The longest, and then the caller's own if it is not among them. */
  members: (StreakFigures & { memberId: string })[];
  /** How many more members have had a streak. */
  unlisted: number;
}

export function figuresOf(streak: Streak, { today, excused }: Server): StreakFigures {
  return { current: currentRun(streak, today.day, excused), best: streak.best };
}

export async function memberStreak(
  { tx, server }: ServerContext,
  memberId: string,
  board = MAIN_BOARD,
): Promise<StreakFigures> {
  const streaks = await listStreaksOf(tx, { serverId: server.id, memberId });
  return figuresOf(streaks.find((streak) => streak.board === board) ?? NO_STREAK, server);
}

async function serverStreak({ tx, server }: ServerContext, board: string): Promise<StreakFigures> {
  if (board === MAIN_BOARD) return figuresOf(server.streak, server);
  const wonDays = (await listWonDays(tx, { serverId: server.id, board })).map(({ day }) => day);
  return figuresOf(streakOf(wonDays, server.excused), server);
}

export async function listStreaks(action: Action, board: string): Promise<Streaks> {
  const { tx, caller, server } = action;
  // A daily that ran out of time explains a streak that is gone, so it is announced here too.
  await openGamesAt(action, caller.channelId);

  const aliveSince = previousRequiredDay(server.today.day, server.excused);
  const [members, own, total, servers] = await Promise.all([
    listTopStreaks(tx, { serverId: server.id, board, aliveSince, limit: LISTED }),
    memberStreak(action, caller.memberId, board),
    countStreaks(tx, { serverId: server.id, board }),
    serverStreak(action, board),
  ]);
  if (!members.some(({ memberId }) => memberId === caller.memberId))
    members.push({ memberId: caller.memberId, ...own });
  const unlisted = (total?.count ?? 0) - members.filter(({ best }) => best > 0).length;
  return { board, server: servers, members, unlisted };
}
