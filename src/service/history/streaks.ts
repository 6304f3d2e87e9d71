import { currentRun, NO_STREAK, previousRequiredDay, type Streak } from '../../history/streak.js';
import { countStreaks, findMember, listTopStreaks } from '../../storage/queries/members.js';
import type { Server } from '../../storage/queries/servers.js';
import type { Action } from '../context.js';
import { openGamesAt } from '../play/games.js';

const LISTED = 15;

export interface StreakFigures {
  current: number;
  best: number;
}

export interface Streaks {
  server: StreakFigures;
  /** The longest, and then the caller's own if it is not among them. */
  members: (StreakFigures & { memberId: string })[];
  /** How many more members have had a streak. */
  unlisted: number;
}

export function figuresOf(streak: Streak, { today, excused }: Server): StreakFigures {
  return { current: currentRun(streak, today.day, excused), best: streak.best };
}

export async function memberStreak({ tx, server }: Action, memberId: string): Promise<StreakFigures> {
  return figuresOf((await findMember(tx, { serverId: server.id, memberId })) ?? NO_STREAK, server);
}

export async function listStreaks(action: Action): Promise<Streaks> {
  const { tx, caller, server } = action;
  // A daily that ran out of time explains a streak that is gone, so it is announced here too.
  await openGamesAt(action, caller.channelId);

  const aliveSince = previousRequiredDay(server.today.day, server.excused);
  const [members, own, total] = await Promise.all([
    listTopStreaks(tx, { serverId: server.id, aliveSince, limit: LISTED }),
    memberStreak(action, caller.memberId),
    countStreaks(tx, { serverId: server.id }),
  ]);
  if (!members.some(({ memberId }) => memberId === caller.memberId))
    members.push({ memberId: caller.memberId, ...own });
  const unlisted = (total?.count ?? 0) - members.filter(({ best }) => best > 0).length;
  return { server: figuresOf(server.streak, server), members, unlisted };
}
