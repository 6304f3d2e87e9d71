// The ledger's streaks: each member's in each category, and the server's, which comes from its won days.
import { rangeOf, type Day } from '../../game/calendar.js';
import { ALL_WORDLES, winsOf, type Result, type Win } from '../../history/results.js';
import { NO_STREAK, streakOf, type Streak } from '../../history/streak.js';
import * as totals from '../../storage/queries/ledger.js';
import { findPreferences, type MemberKey, type OwnDays } from '../../storage/queries/members.js';
import { findStaleMember, listMemberResults } from '../../storage/queries/results.js';
import { listStreaksOf, listWonDays } from '../../storage/queries/streaks.js';
import { groupBy } from '../../support/group-by.js';
import type { ServerContext } from '../context.js';
import { calendarOf } from '../member/own-days.js';

function compareWins(before: readonly Result[], after: readonly Result[]): { gained: Win[]; lost: Win[] } {
  const old = winsOf(before);
  const gained = [...winsOf(after)].flatMap(([key, win]) => (old.delete(key) ? [] : win));
  return { gained, lost: [...old.values()] };
}

function daysByCategory(wins: Iterable<Win>): [category: string, days: Day[]][] {
  return [...groupBy(wins, ({ category }) => category)].map(([category, own]) => [category, own.map(({ day }) => day)]);
}

export async function listServerWins({ tx, server }: ServerContext, category = ALL_WORDLES): Promise<Day[]> {
  return (await listWonDays(tx, { serverId: server.id, category })).map(({ day }) => day);
}

/** Counts from the won days, which comes out right however members' wins overlap. */
export async function recountServerStreak(context: ServerContext): Promise<void> {
  const streak = streakOf(await listServerWins(context), context.server);
  totals.saveServerStreak(context.tx, { id: context.server.id, ...streak });
  context.server = { ...context.server, streak };
}

export async function updateWonDays(
  context: ServerContext,
  before: readonly Result[],
  after: readonly Result[],
): Promise<void> {
  const { tx, server } = context;
  const isKnown = ({ category, day }: Win): boolean => category === ALL_WORDLES && day === server.streak.lastWonDay;
  const { gained: all, lost } = compareWins(before, after);
  const gained = all.filter((win) => !isKnown(win));
  for (const win of gained) totals.insertWonDay(tx, { serverId: server.id, ...win });
  if (lost.length > 0) {
    const days = lost.map(({ day }) => day);
    totals.deleteLostDays(tx, { serverId: server.id, ...rangeOf(days) });
  }
  if ([...gained, ...lost].some(({ category }) => category === ALL_WORDLES)) await recountServerStreak(context);
}

function saveStreak(
  context: ServerContext,
  key: MemberKey & { category: string },
  own: OwnDays,
  wonDays: Day[],
  start: Streak,
): void {
  const ownDays = Number(own.timeZone !== null || own.excused.length > 0);
  totals.saveStreak(context.tx, { ownDays, ...key, ...streakOf(wonDays, calendarOf(context, own), start) });
}

export async function updateStreaks(
  context: ServerContext,
  memberId: string,
  before: readonly Result[],
  after: readonly Result[],
): Promise<void> {
  const { tx, server } = context;
  const member = { serverId: server.id, memberId };
  const { gained, lost } = compareWins(before, after);
  if (lost.length > 0) totals.markMemberStale(tx, member);
  if (lost.length > 0 || gained.length === 0) return;

  const [streaks, ownDays] = await Promise.all([listStreaksOf(tx, member), findPreferences(tx, { memberId })]);
  for (const [category, days] of daysByCategory(gained)) {
    const old = streaks.find((streak) => streak.category === category) ?? NO_STREAK;
    // A day that is won after a later one may join two runs, which only a recount can tell.
    if (days.some((day) => day <= (old.lastWonDay ?? 0))) totals.markMemberStale(tx, member);
    else saveStreak(context, { category, ...member }, ownDays, days, old);
  }
}

/** Stores the streaks that all of a member's results make, in place of none. */
export async function countStreaks(
  context: ServerContext,
  memberId: string,
  results: readonly Result[],
): Promise<void> {
  const { tx, server } = context;
  const ownDays = await findPreferences(tx, { memberId });
  for (const [category, days] of daysByCategory(winsOf(results).values())) {
    saveStreak(context, { serverId: server.id, memberId, category }, ownDays, days, NO_STREAK);
  }
}

/** Counts a member's streaks again, and returns how many results that took. */
export async function recountStreaks(context: ServerContext, memberId: string): Promise<number> {
  const { tx, server } = context;
  const member = { serverId: server.id, memberId };
  const results = await listMemberResults(tx, member);
  totals.deleteStreaksOf(tx, member);
  totals.markMemberFresh(tx, member);
  await countStreaks(context, memberId, results);
  return results.length;
}

/** Call this after changing what breaks a streak in a server: its excused dates or its freezes. */
export function noteNewStreakRules(context: ServerContext): Promise<void> {
  totals.markAllMembersStale(context.tx, { serverId: context.server.id });
  return recountServerStreak(context);
}

/** A member's streak, which is first counted again if it is stale. */
export async function readStreak(context: ServerContext, memberId: string, category = ALL_WORDLES): Promise<Streak> {
  const member = { serverId: context.server.id, memberId };
  const [stale, streaks] = await Promise.all([findStaleMember(context.tx, member), listStreaksOf(context.tx, member)]);
  if (!stale) return streaks.find((streak) => streak.category === category) ?? NO_STREAK;
  await recountStreaks(context, memberId);
  return readStreak(context, memberId, category);
}
