// The one writer of results, which keeps their caches in step: streaks, the server's won days, and standings.
import type { Day } from '../../game/calendar.js';
import { guessersOf, type Game } from '../../game/game.js';
import { traitsOf } from '../../game/kinds.js';
import { wonDaysOf, type Result } from '../../history/results.js';
import { oldestKept, standingsOf } from '../../history/standings.js';
import { extendStreak, NO_STREAK, streakOf, type Streak } from '../../history/streak.js';
import type { Transaction } from '../../storage/database.js';
import * as ledger from '../../storage/queries/ledger.js';
import { findMember } from '../../storage/queries/members.js';
import { listMemberResults, listRankedMembers } from '../../storage/queries/results.js';
import { listServerWins, type Server } from '../../storage/queries/servers.js';
import type { ServerContext } from '../context.js';

/** A member's result in a game as it stands, or null for a kind that is not recorded. */
function resultOf(game: Game, memberId: string): Result | null {
  const { recordedAs } = traitsOf(game);
  if (recordedAs === null || game.day === null) return null;
  const won = game.status === 'won';
  return {
    memberId,
    day: game.day,
    game: recordedAs,
    won,
    score: won ? game.guesses.length : null,
    hard: game.rules === 'hard',
    gameId: game.id,
    openUntil: game.endedAt === null ? game.expiresAt : null,
  };
}

/** At a member's first guess in an open game, makes it the one that counts for its date, unless they have one. */
export function recordJoining({ tx, server }: ServerContext, game: Game, memberId: string): void {
  const result = resultOf(game, memberId);
  if (result) ledger.insertResult(tx, server.id, result);
}

/** Closes the results that a finished game counts for. Returns the streak of each member for whom it won the day. */
export async function recordEnding(context: ServerContext, game: Game): Promise<Map<string, Streak>> {
  const winners = new Map<string, Streak>();
  const results = guessersOf(game).flatMap((memberId) => resultOf(game, memberId) ?? []);
  await Promise.all(
    results.map(async (result) => {
      const streak = await close(context, result);
      if (streak) winners.set(result.memberId, streak);
    }),
  );
  if (winners.size > 0 && game.day !== null && context.server.streak.lastWonDay !== game.day) {
    ledger.insertServerWin(context.tx, { serverId: context.server.id, day: game.day });
    await recountServerStreak(context);
  }
  return winners;
}

/** Returns the member's streak if the result stands and is a win. */
async function close(context: ServerContext, result: Result): Promise<Streak | null> {
  const { tx, server } = context;
  const member = { serverId: server.id, memberId: result.memberId };
  const [closed, before = NO_STREAK] = await Promise.all([
    ledger.closeResult(tx, server.id, result),
    findMember(tx, member),
  ]);
  if (!closed) return null;
  for (const gain of standingsOf([result], server.today.day)) ledger.addToStanding(tx, { ...member, ...gain });
  if (!result.won) return null;
  if (before.lastWonDay === result.day) return before;

  // A day that is won after a later one, as in the grace hour, may join two runs.
  const streak =
    before.lastWonDay === null || before.lastWonDay < result.day
      ? extendStreak(before, result.day, server.excused)
      : streakOf(wonDaysOf(await listMemberResults(tx, member)), server.excused);
  ledger.saveMemberStreak(tx, { ...member, ...streak });
  return streak;
}

/** Counts afresh, which comes out right however members' wins overlap, and is needed about once a day. */
async function recountServerStreak(context: ServerContext): Promise<void> {
  const { tx, server } = context;
  const wonDays = (await listServerWins(tx, { serverId: server.id })).map(({ day }) => day);
  const streak = streakOf(wonDays, server.excused);
  ledger.saveServerStreak(tx, { serverId: server.id, ...streak });
  context.server = { ...server, streak };
}

export function dropOldStandings(tx: Transaction, { id, today }: Server): void {
  ledger.deleteStandings(tx, { serverId: id, before: oldestKept(today.day) });
}

/** Deletes a member's results in a server, which keeps the days that they won for it. */
export function eraseResults(tx: Transaction, member: { serverId: string; memberId: string }): void {
  ledger.keepWinsOf(tx, member);
  ledger.deleteResultsOf(tx, member);
  ledger.deleteStandingsOf(tx, member);
}

/** Works out all of a server's streaks and standings again, from its results. */
export async function rebuildCaches(context: ServerContext): Promise<void> {
  const { tx, server } = context;
  const serverId = server.id;
  ledger.deleteAllStandings(tx, { serverId });
  ledger.deleteUnkeptWins(tx, { serverId });

  const serverWins = new Set<Day>();
  for (const { memberId } of await listRankedMembers(tx, { serverId })) {
    const member = { serverId, memberId };
    const results = await listMemberResults(tx, member);
    const wonDays = wonDaysOf(results);
    for (const day of wonDays) serverWins.add(day);
    ledger.saveMemberStreak(tx, { ...member, ...streakOf(wonDays, server.excused) });
    for (const standing of standingsOf(results, server.today.day)) ledger.addToStanding(tx, { ...member, ...standing });
  }
  for (const day of serverWins) ledger.insertServerWin(tx, { serverId, day });
  await recountServerStreak(context);
}
