import { parseIsoDate, type Day } from '../../game/calendar.js';
import { end, type Game } from '../../game/game.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { closeIfExpired, withVoid, type Result } from '../../history/results.js';
import { moveDailyWord } from '../../storage/queries/daily-words.js';
import { findDaily, saveGame } from '../../storage/queries/games.js';
import { findPreferences } from '../../storage/queries/members.js';
import { deleteVoid, insertVoid, listReportsIn } from '../../storage/queries/reports.js';
import { listMemberDayResults } from '../../storage/queries/results.js';
import { saveDay } from '../../storage/queries/servers.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { memberHash } from '../hashes.js';
import { closeResults } from '../ledger/game-results.js';
import { changeResults } from '../ledger/ledger.js';
import { noteNewStreakRules } from '../ledger/streaks.js';
import { calendarOf } from '../member/own-days.js';
import { derive, playersOf, type Touched } from '../outside/derive.js';
import { openGamesAt } from '../play/games.js';
import { seenBy } from '../play/showing.js';
import type { Refusable } from '../refusal.js';

/** A date as an admin types it. Today and yesterday are the member's own. */
async function readDate(action: Action, memberId: string, typed: string): Promise<Day | null> {
  const daysAgo = ['today', 'yesterday'].indexOf(typed.trim().toLowerCase());
  if (daysAgo < 0) return parseIsoDate(typed.trim());
  return calendarOf(action, await findPreferences(action.tx, { memberId })).today.day - daysAgo;
}

/** Records or removes the void of a result from elsewhere. Returns the players whose results that may change. */
async function recordVoid(
  action: Action,
  { memberId, day, game }: Pick<Result, 'memberId' | 'day' | 'game'>,
  voided: boolean,
): Promise<Touched[]> {
  const { tx, server } = action;
  const row = { serverId: server.id, memberId, day, game };
  if (!voided) {
    const aliases = [memberId, memberHash(action, server.id, memberId)];
    return (await Promise.all(aliases.map((alias) => deleteVoid(tx, { ...row, memberId: alias })))).flat();
  }
  for (const player of await playersOf(action, server.id, memberId)) {
    const reports = await listReportsIn(tx, { serverId: server.id, player, firstDay: day, lastDay: day });
    if (player === memberId || reports.some((report) => report.game === game)) insertVoid(tx, { ...row, player });
  }
  return [];
}

/** Voids a result, or restores it. */
export async function voidResult(
  action: Action,
  { memberId, date, game }: { memberId: string; date: string; game: string },
  voided: boolean,
): Promise<Refusable<{ result: Result }>> {
  const day = await readDate(action, memberId, date);
  if (day === null) return refuse({ code: 'bad-date' });
  const before = await listMemberDayResults(action.tx, { serverId: action.server.id, memberId, day });
  const result = before.find((each) => each.game === game);
  if (result?.gameId) {
    await changeResults(action, before, before.with(before.indexOf(result), withVoid(result, voided)));
    return { result: closeIfExpired(result, action.now) };
  }
  if (voided && !result) return refuse({ code: 'nothing-to-void' });

  // By the time of an Undo, the result may have gone to somebody else along with its name.
  const players = await recordVoid(action, { memberId, day, game }, voided);
  const { saved } = await derive(action, [{ player: memberId, day }, ...players]);
  const shown = result ?? saved[0];
  return shown ? { result: shown } : refuse({ code: 'nothing-to-void' });
}

/** The channel's open game, or else today's daily if that was not won, since by then a troll has done the damage. */
async function findCancellable(action: Action): Promise<Game | undefined> {
  const { tx, caller, server } = action;
  const { running, paused } = await openGamesAt(action, caller.channelId);
  const game =
    running ?? paused ?? (await findDaily(tx, { serverId: server.id, place: caller.channelId, day: server.today.day }));
  return game?.status === 'won' ? undefined : game;
}

/** Ends the channel's game without its word. A daily is as if it had never been dealt. */
export async function cancelGame(action: Action): Promise<Refusable<{ game: GameView; restartable: boolean }>> {
  const { tx, now, server } = action;
  const game = await findCancellable(action);
  if (!game) return refuse({ code: 'nothing-to-cancel' });

  const cancelled = saveGame(tx, { ...end(game, 'cancelled', now), clue: null });
  await closeResults(action, cancelled);
  const { day } = game;
  // As another deck's word, it is not dealt again today.
  if (day !== null) moveDailyWord(tx, { serverId: server.id, deck: game.place, day, to: `cancelled:${game.id}` });
  if (day !== null && day < server.today.day) {
    // In the grace hour it is too late for a new word, so nobody needs to have won that day.
    action.server = { ...server, excused: [...server.excused, day] };
    saveDay(tx, action.server);
    await noteNewStreakRules(action);
  }
  return { game: seenBy(action, cancelled, EVERYONE), restartable: day === server.today.day };
}
