import { ALL_WORDLES } from '../../history/results.js';
import { aliveSince, figuresOf, streakOf, type StreakFigures } from '../../history/streak.js';
import { toOwnDays } from '../../storage/queries/members.js';
import {
  countStreakHolders,
  listStreaksInOwnDays,
  listTopStreaks,
  STREAKS_LISTED,
} from '../../storage/queries/streaks.js';
import type { Action } from '../context.js';
import { readFresh } from '../ledger/refresh.js';
import { listServerWins, readStreak } from '../ledger/streaks.js';
import { calendarOf } from '../member/own-days.js';
import { openGamesAt } from '../play/games.js';
import type { Visit } from '../visit.js';

export interface Streaks {
  category: string;
  server: StreakFigures;
  /** The longest, and then the caller's own if it is not among them. */
  members: (StreakFigures & { memberId: string })[];
  /** How many more members have had a streak. */
  unlisted: number;
  /** Whether some are still being counted. */
  counting: boolean;
}

async function listStreaks(action: Action, category: string): Promise<Omit<Streaks, 'counting'>> {
  const { tx, caller, server } = action;
  // A daily that ran out of time explains a streak that is gone, so it is announced here too.
  await openGamesAt(action, caller.channelId);

  const key = { serverId: server.id, category };
  const since = (freezes: number): number => aliveSince(freezes, server.today.day, server);
  const [usual, inOwnDays, own, total, servers] = await Promise.all([
    listTopStreaks(tx, { ...key, with0: since(0), with1: since(1), with2: since(2), with3: since(3) }),
    listStreaksInOwnDays(tx, key),
    readStreak(action, caller.memberId, category),
    countStreakHolders(tx, key),
    category === ALL_WORDLES ? server.streak : listServerWins(action, category).then((days) => streakOf(days, server)),
  ]);
  const members = [
    ...usual.map((row) => ({ memberId: row.memberId, ...figuresOf(row, server) })),
    ...inOwnDays.map((row) => ({ memberId: row.memberId, ...figuresOf(row, calendarOf(action, toOwnDays(row))) })),
  ]
    .sort((a, b) => b.current - a.current || b.best - a.best)
    .slice(0, STREAKS_LISTED);
  if (!members.some(({ memberId }) => memberId === caller.memberId))
    members.push({ memberId: caller.memberId, ...figuresOf(own, calendarOf(action, action.profile)) });
  const unlisted = (total?.count ?? 0) - members.filter(({ best }) => best > 0).length;
  return { category, server: figuresOf(servers, server), members, unlisted };
}

export function readStreaks(visit: Visit, category: string): Promise<Streaks> {
  return readFresh(
    visit,
    () => ({ streaks: true }),
    (action) => listStreaks(action, category),
  );
}
