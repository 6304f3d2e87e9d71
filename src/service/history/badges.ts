import type { Day } from '../../game/calendar.js';
import { collectBadges, diaryOf, type BadgeId, type Collection, type DiaryDay } from '../../history/badges.js';
import { finishedBy, type Result } from '../../history/results.js';
import { findPreferences } from '../../storage/queries/members.js';
import { listMemberResults } from '../../storage/queries/results.js';
import type { Action, ServerContext } from '../context.js';
import { calendarOf } from '../member/own-days.js';

/** With `lastDay`, the diary is as it stood then. */
export async function readDiary(context: ServerContext, memberId: string, lastDay?: Day): Promise<DiaryDay[]> {
  const { tx, now, server } = context;
  const [results, ownDays] = await Promise.all([
    listMemberResults(tx, { serverId: server.id, memberId }),
    findPreferences(tx, { memberId }),
  ]);
  const calendar = calendarOf(context, ownDays);
  const finished = finishedBy(results, now).filter(({ day }) => day <= (lastDay ?? Infinity));
  return diaryOf(finished, lastDay ?? calendar.today.day, calendar);
}

export async function readBadges(action: Action, memberId: string): Promise<Collection> {
  return collectBadges(await readDiary(action, memberId));
}

function earnedBy(action: Action, results: readonly Result[]): Collection['earned'] {
  const calendar = calendarOf(action, action.profile);
  return collectBadges(diaryOf(finishedBy(results, action.now), calendar.today.day, calendar)).earned;
}

const listOwnResults = ({ tx, server, caller }: Action): Promise<Result[]> =>
  listMemberResults(tx, { serverId: server.id, memberId: caller.memberId });

const newAmong = (earned: Collection['earned'], had: Collection['earned']): BadgeId[] =>
  earned.flatMap(({ id }) => (had.some((badge) => badge.id === id) ? [] : id));

/** Does some work that may change any of the caller's results, and adds the badges that it has earned them. */
export async function withNewBadges<Done>(action: Action, work: () => Promise<Done>): Promise<[Done, BadgeId[]]> {
  const had = earnedBy(action, await listOwnResults(action));
  const done = await work();
  return [done, newAmong(earnedBy(action, await listOwnResults(action)), had)];
}

/** The badges that the caller has only thanks to the solo game that they have just won. This reads their results once. */
export async function readBadgesOfWin(action: Action, game: string, day: Day): Promise<BadgeId[]> {
  const results = await listOwnResults(action);
  const recent = earnedBy(action, results).filter((badge) => badge.day >= day);
  if (recent.length === 0) return [];
  const others = results.filter((result) => result.day !== day || result.game !== game);
  return newAmong(recent, earnedBy(action, others));
}
