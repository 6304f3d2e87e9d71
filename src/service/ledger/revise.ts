// This folder is the one writer of results, and keeps their caches in step: streaks, won days and standings.
import { groupBy } from '../../group-by.js';
import { boardsOf, MAIN_BOARD, waitingName, wonDaysOf, type Result } from '../../history/results.js';
import { oldestKept, standingChanges } from '../../history/standings.js';
import { streakOf } from '../../history/streak.js';
import type { Transaction } from '../../storage/database.js';
import { touchCards } from '../../storage/queries/cards.js';
import * as ledger from '../../storage/queries/ledger.js';
import { listMemberResults } from '../../storage/queries/results.js';
import type { Server } from '../../storage/queries/servers.js';
import { listWonDays } from '../../storage/queries/streaks.js';
import type { ServerContext } from '../context.js';

const keyOf = ({ memberId, day, game }: Result): string => `${day} ${game} ${memberId}`;
const FIELDS = ['won', 'score', 'hard', 'gameId', 'openUntil', 'beaten', 'edge', 'struck'] as const;

export interface Revision {
  saved: Result[];
  deleted: Result[];
}

/** Replaces results, and moves the standings with them. Both lists hold all of a member's results of any day in them. */
export function revise({ tx, server }: ServerContext, before: readonly Result[], after: readonly Result[]): Revision {
  const serverId = server.id;
  const [old, current] = [new Map(before.map((result) => [keyOf(result), result])), new Set(after.map(keyOf))];
  const saved = after.filter((result) => FIELDS.some((field) => old.get(keyOf(result))?.[field] !== result[field]));
  const deleted = before.filter((result) => !current.has(keyOf(result)));
  for (const result of saved) ledger.saveResult(tx, serverId, result);
  for (const { memberId, day, game } of deleted) ledger.deleteResult(tx, { serverId, memberId, day, game });

  const had = groupBy(before, ({ memberId }) => memberId);
  const has = groupBy(after, ({ memberId }) => memberId);
  for (const memberId of new Set([...saved, ...deleted].map((result) => result.memberId))) {
    if (waitingName(memberId) !== null) continue;
    for (const change of standingChanges(had.get(memberId) ?? [], has.get(memberId) ?? [], server.today.day)) {
      ledger.addToStanding(tx, { serverId, memberId, ...change });
      const { board, lastDay, period } = change;
      if (change.days < 0) ledger.deleteEmptyStanding(tx, { serverId, memberId, board, lastDay, period });
    }
  }
  return { saved, deleted };
}

/** Counts afresh, which comes out right however members' wins overlap. */
export async function recountServerStreak(context: ServerContext): Promise<void> {
  const { tx, server } = context;
  const wonDays = (await listWonDays(tx, { serverId: server.id, board: MAIN_BOARD })).map(({ day }) => day);
  const streak = streakOf(wonDays, server);
  ledger.saveServerStreak(tx, { serverId: server.id, ...streak });
  context.server = { ...server, streak };
}

/** Wins the server the days of any Wordle wins among `results`. */
export async function creditServer(context: ServerContext, results: readonly Result[]): Promise<void> {
  const { tx, server } = context;
  const days = wonDaysOf(results).filter((day) => day !== server.streak.lastWonDay);
  for (const day of days) ledger.insertWonDay(tx, { serverId: server.id, board: MAIN_BOARD, day });
  if (days.length > 0) await recountServerStreak(context);
}

export function dropOldStandings(tx: Transaction, { id, today }: Server): void {
  ledger.deleteOldStandings(tx, { serverId: id, ...oldestKept(today.day) });
}

/** Deletes a member's results in a server, which keeps the days that they won for it. */
export async function eraseResults(tx: Transaction, member: { serverId: string; memberId: string }): Promise<void> {
  const { serverId } = member;
  for (const { day, game, won } of await listMemberResults(tx, member)) {
    if (won) for (const board of boardsOf(game)) ledger.keepWonDay(tx, { serverId, board, day });
    ledger.deleteResult(tx, { ...member, day, game });
    ledger.markDayStale(tx, { serverId, day });
    touchCards(tx, { serverId, day });
  }
  ledger.deleteStandingsOf(tx, member);
  ledger.deleteStreaksOf(tx, member);
  ledger.markMemberFresh(tx, member);
}
