// What would cost too much to work out at every result is marked as stale, and settled here.
import type { Day } from '../../game/calendar.js';
import { compareResults } from '../../history/contests.js';
import { boardsOf, GAMES, MAIN_BOARD, waitingName, wonDaysOf, type Result } from '../../history/results.js';
import { standingChanges } from '../../history/standings.js';
import { streakOf } from '../../history/streak.js';
import { touchCards } from '../../storage/queries/cards.js';
import * as ledger from '../../storage/queries/ledger.js';
import { findPreferences } from '../../storage/queries/members.js';
import {
  listDayResults,
  listMemberResults,
  listResultHolders,
  listStaleDays,
  listStaleMembers,
} from '../../storage/queries/results.js';
import type { ServerContext } from '../context.js';
import { calendarOf } from '../member/own-days.js';
import { creditServer, recountServerStreak, revise, type Revision } from './revise.js';

/** Keeps one transaction short enough that no guess waits long for it. */
const RESULTS_COMPARED_AT_ONCE = 300;
const RESULTS_COUNTED_AT_ONCE = 3000;

/** Like `revise`, for results of any date. Members' streaks, and how the results compare, are left to be settled. */
export async function reviseHistory(
  context: ServerContext,
  before: readonly Result[],
  after: readonly Result[],
): Promise<Revision> {
  const { tx, server } = context;
  const revision = revise(context, before, after);
  const changed = [...revision.saved, ...revision.deleted];
  for (const day of new Set(changed.map((result) => result.day))) {
    ledger.markDayStale(tx, { serverId: server.id, day });
    touchCards(tx, { serverId: server.id, day });
  }
  for (const memberId of new Set(changed.map((result) => result.memberId))) {
    if (waitingName(memberId) === null) ledger.markMemberStale(tx, { serverId: server.id, memberId });
  }

  await creditServer(context, revision.saved);
  // Whether the server has lost a day with them shows only in all of that day's results.
  const stillWon = new Set(wonDaysOf(after));
  const doubtful = wonDaysOf(before).filter((day) => !stillWon.has(day));
  if (doubtful.length > 0) await settleDays(context, doubtful, Infinity);
  return revision;
}

async function settleDays(context: ServerContext, days: readonly Day[], budget: number): Promise<void> {
  const { tx, server } = context;
  const [before, after]: [Result[], Result[]] = [[], []];
  for (const day of days) {
    if (before.length >= budget) break;
    const key = { serverId: server.id, day };
    const results = await listDayResults(tx, key);
    for (const result of results) before.push(result);
    for (const result of compareResults(results)) after.push(result);

    const won = new Set(results.flatMap((result) => (result.won ? boardsOf(result.game) : [])));
    for (const board of [MAIN_BOARD, ...GAMES]) {
      (won.has(board) ? ledger.insertWonDay : ledger.deleteWonDay)(tx, { ...key, board });
    }
    ledger.markDayFresh(tx, key);
  }
  revise(context, before, after);
  await recountServerStreak(context);
}

/** Counts a member's streaks afresh, and returns the results that they come from. */
export async function recountStreaksOf(context: ServerContext, memberId: string): Promise<Result[]> {
  const { tx, server } = context;
  const member = { serverId: server.id, memberId };
  const [results, ownDays] = await Promise.all([listMemberResults(tx, member), findPreferences(tx, { memberId })]);
  const rules = calendarOf(context, ownDays);
  ledger.deleteStreaksOf(tx, member);
  for (const board of new Set(results.flatMap(({ won, game }) => (won ? boardsOf(game) : [])))) {
    ledger.saveStreak(tx, { ...member, board, ...streakOf(wonDaysOf(results, board), rules) });
  }
  ledger.markMemberFresh(tx, member);
  return results;
}

/** After a change in the rules of streaks. The members' are left to be settled. */
export function recountAllStreaks(context: ServerContext): Promise<void> {
  ledger.markAllMembersStale(context.tx, { serverId: context.server.id });
  return recountServerStreak(context);
}

/** Settles some members' streaks, or if they are all settled, some days before `before`. False if there were none. */
export async function settleSome(context: ServerContext, before: Day): Promise<boolean> {
  const { tx, server } = context;
  const serverId = server.id;
  const [members, days] = await Promise.all([
    listStaleMembers(tx, { serverId }),
    listStaleDays(tx, { serverId, before }),
  ]);
  let counted = 0;
  for (const { memberId } of members) {
    if (counted >= RESULTS_COUNTED_AT_ONCE) break;
    counted += (await recountStreaksOf(context, memberId)).length;
  }
  if (members.length === 0 && days.length > 0) {
    await settleDays(
      context,
      days.map(({ day }) => day),
      RESULTS_COMPARED_AT_ONCE,
    );
  }
  return members.length + days.length > 0;
}

/** Works out a server's standings again from its results, and leaves all of its other caches to be settled. */
export async function startRebuild(context: ServerContext): Promise<void> {
  const { tx, server } = context;
  const serverId = server.id;
  ledger.deleteAllStandings(tx, { serverId });
  ledger.deleteWonDays(tx, { serverId });

  const [days, wonDays] = [new Set<Day>(), new Set<Day>()];
  for (const { memberId } of await listResultHolders(tx, { serverId })) {
    const isMember = waitingName(memberId) === null;
    const results = await (isMember
      ? recountStreaksOf(context, memberId)
      : listMemberResults(tx, { serverId, memberId }));
    for (const { day } of results) days.add(day);
    for (const day of wonDaysOf(results)) wonDays.add(day);
    if (!isMember) continue;
    for (const standing of standingChanges([], results, server.today.day)) {
      ledger.addToStanding(tx, { serverId, memberId, ...standing });
    }
  }
  for (const day of days) ledger.markDayStale(tx, { serverId, day });
  for (const day of wonDays) ledger.insertWonDay(tx, { serverId, board: MAIN_BOARD, day });
  await recountServerStreak(context);
}
