import type { Day } from '../../game/calendar.js';
import { lastDayOf, PERIODS, pointsFor } from '../../history/scoring.js';
import { extendStreak, NO_STREAK, streakOf, type Streak } from '../../history/streak.js';
import type { Game } from '../../storage/queries/games.js';
import { findMember, findMemberDay, listWonDays, markDayWon, saveMemberStreak } from '../../storage/queries/members.js';
import { insertServerWin, listServerWins } from '../../storage/queries/servers.js';
import { addToStanding } from '../../storage/queries/standings.js';
import type { Action } from '../context.js';
import { guessersOf } from '../play/games.js';
import { changeServer } from '../server/servers.js';

interface Gain {
  points: number;
  soloWins: number;
  channelWins: number;
}

async function withWonDay(
  { server }: Action,
  streak: Streak,
  day: Day,
  listWon: () => Promise<{ day: Day }[]>,
): Promise<Streak> {
  if (streak.lastWonDay === null || streak.lastWonDay < day) return extendStreak(streak, day, server.excused);
  // Yesterday was won in the grace hour, after today. It may join two runs, so count afresh.
  return streakOf(
    (await listWon()).map((won) => won.day),
    server.excused,
  );
}

async function winDay(action: Action, memberId: string, day: Day): Promise<void> {
  const { tx } = action;
  const serverId = action.server.id;

  const member = { serverId, memberId };
  const before = (await findMember(tx, member)) ?? NO_STREAK;
  if (before.lastWonDay !== day) {
    await markDayWon(tx, { ...member, day });
    await saveMemberStreak(tx, {
      ...member,
      ...(await withWonDay(action, before, day, () => listWonDays(tx, member))),
    });
  }

  if (action.server.streak.lastWonDay !== day) {
    await insertServerWin(tx, { serverId, day });
    const streak = await withWonDay(action, action.server.streak, day, () => listServerWins(tx, { serverId }));
    await changeServer(action, { streak });
  }
}

async function addToStandings({ tx, server }: Action, memberId: string, day: Day, gain: Gain): Promise<void> {
  for (const period of PERIODS) {
    await addToStanding(tx, { serverId: server.id, period, lastDay: lastDayOf(period, day), memberId, ...gain });
  }
}

/** Wins the day for each guesser whose first channel daily this was. Returns whether there was any. */
export async function creditChannelWin(action: Action, game: Game, day: Day): Promise<boolean> {
  let counted = false;
  for (const memberId of guessersOf(game)) {
    const memberDay = await findMemberDay(action.tx, { serverId: game.serverId, memberId, day });
    if (memberDay?.firstGameId !== game.id) continue;
    await winDay(action, memberId, day);
    await addToStandings(action, memberId, day, { points: 0, soloWins: 0, channelWins: 1 });
    counted = true;
  }
  return counted;
}

export async function creditSoloResult(action: Action, game: Game, day: Day): Promise<void> {
  const { memberId } = action.caller;
  const won = game.status === 'won';
  if (won) await winDay(action, memberId, day);
  const points = won ? pointsFor(game.guesses.length) : 0;
  await addToStandings(action, memberId, day, { points, soloWins: Number(won), channelWins: 0 });
}
