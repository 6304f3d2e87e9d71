import { guessersOf, type Game } from '../../game/game.js';
import { traitsOf } from '../../game/kinds.js';
import { boardsOf, MAIN_BOARD, withStrike, wonDaysOf, type Result } from '../../history/results.js';
import { extendStreak, NO_STREAK, streakOf, type Streak, type StreakRules } from '../../history/streak.js';
import { touchCards } from '../../storage/queries/cards.js';
import * as ledger from '../../storage/queries/ledger.js';
import { toOwnDays } from '../../storage/queries/members.js';
import { listMemberDayResults, listMemberResults } from '../../storage/queries/results.js';
import { listStreaksOf } from '../../storage/queries/streaks.js';
import type { ServerContext } from '../context.js';
import { calendarOf } from '../member/own-days.js';
import { creditServer, revise } from './revise.js';

/** A member's result in a game as it stands, or null for a kind that is not recorded. */
export function resultOf(game: Game, memberId: string): Result | null {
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
    language: game.language,
    openUntil: game.endedAt === null ? game.expiresAt : null,
    beaten: 0,
    edge: null,
    struck: false,
  };
}

/** At a member's first guess in an open game, makes it the one that counts for its date, unless they have one. */
export function recordJoining({ tx, server }: ServerContext, game: Game, memberId: string): void {
  const result = resultOf(game, memberId);
  if (!result) return;
  ledger.insertResult(tx, server.id, result);
  touchCards(tx, { serverId: server.id, day: result.day });
}

/** Closes the results that a finished game counts for. Returns the streak of each member for whom it won the day. */
export async function recordEnding(context: ServerContext, game: Game): Promise<Map<string, Streak>> {
  const results = guessersOf(game).flatMap((memberId) => resultOf(game, memberId) ?? []);
  const streaks = await Promise.all(results.map((result) => close(context, result)));
  const winners = new Map<string, Streak>();
  for (const [at, { memberId }] of results.entries()) if (streaks[at]) winners.set(memberId, streaks[at]);
  if (results[0]) touchCards(context.tx, { serverId: context.server.id, day: results[0].day });
  if (winners.size > 0) await creditServer(context, results);
  return winners;
}

/** Forgets that anybody played a game that was not won, so that another can count for its date. */
export async function forgetGame(context: ServerContext, game: Game): Promise<void> {
  const { tx, server } = context;
  const { day } = game;
  if (day === null) return;
  for (const memberId of guessersOf(game)) {
    const before = await listMemberDayResults(tx, { serverId: server.id, memberId, day });
    revise(
      context,
      before,
      before.filter(({ gameId }) => gameId !== game.id),
    );
  }
  touchCards(tx, { serverId: server.id, day });
}

/** Returns the member's streak if the result stands and is a win. */
async function close(context: ServerContext, result: Result): Promise<Streak | null> {
  const { tx, server } = context;
  const { memberId, day, game } = result;
  const member = { serverId: server.id, memberId };
  const [before, streaks] = await Promise.all([
    listMemberDayResults(tx, { ...member, day }),
    listStreaksOf(tx, member),
  ]);
  const open = before.find(({ gameId, openUntil }) => gameId === result.gameId && openUntil !== null);
  if (!open) return null;
  revise(context, before, before.with(before.indexOf(open), withStrike(result, open.struck)));
  if (game !== 'channel') ledger.markDayStale(tx, { serverId: server.id, day });
  if (!result.won || open.struck) return null;

  // With no streak yet, a member's own days make no difference.
  const rules = calendarOf(context, toOwnDays(streaks[0]));
  let main: Streak = NO_STREAK;
  for (const board of boardsOf(game)) {
    const old = streaks.find((streak) => streak.board === board) ?? NO_STREAK;
    const streak = old.lastWonDay === day ? old : await withWonDay(context, old, board, result, rules);
    if (streak !== old) ledger.saveStreak(tx, { ...member, board, ...streak });
    if (board === MAIN_BOARD) main = streak;
  }
  return main;
}

async function withWonDay(
  { tx, server }: ServerContext,
  old: Streak,
  board: string,
  won: Result,
  rules: StreakRules,
): Promise<Streak> {
  if (old.lastWonDay === null || old.lastWonDay < won.day) return extendStreak(old, won.day, rules);
  // A day that is won after a later one, as in the grace hour, may join two runs.
  const results = await listMemberResults(tx, { serverId: server.id, memberId: won.memberId });
  return streakOf(wonDaysOf(results, board), rules);
}
