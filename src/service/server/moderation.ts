import { parseIsoDate, type Day } from '../../game/calendar.js';
import { end, type Game } from '../../game/game.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { withStrike, type Result } from '../../history/results.js';
import { refuse } from '../../outcome.js';
import { moveDailyWord } from '../../storage/queries/daily-words.js';
import { findDaily, saveGame } from '../../storage/queries/games.js';
import { findPreferences } from '../../storage/queries/members.js';
import { listMemberDayResults } from '../../storage/queries/results.js';
import { saveDay } from '../../storage/queries/servers.js';
import type { Action } from '../context.js';
import { forgetGame } from '../ledger/own-games.js';
import { recountAllStreaks, recountStreaksOf, reviseHistory } from '../ledger/settle.js';
import { calendarOf } from '../member/own-days.js';
import { derive } from '../outside/derive.js';
import { openGamesAt } from '../play/games.js';
import type { Refusable } from '../refusal.js';
import { seenBy } from '../play/boards.js';

/** A date as an admin types it. Today and yesterday are the member's own. */
async function readDate(action: Action, memberId: string, typed: string): Promise<Day | null> {
  const daysAgo = ['today', 'yesterday'].indexOf(typed.trim().toLowerCase());
  if (daysAgo < 0) return parseIsoDate(typed.trim());
  return calendarOf(action, await findPreferences(action.tx, { memberId })).today.day - daysAgo;
}

/** Strikes a result, or restores it. */
export async function strikeResult(
  action: Action,
  { memberId, date, game }: { memberId: string; date: string; game: string },
  struck: boolean,
): Promise<Refusable<{ result: Result }>> {
  const { tx, caller, server } = action;
  if (!caller.canManageServer) return refuse({ code: 'needs-manage-server' });
  const day = await readDate(action, memberId, date);
  if (day === null) return refuse({ code: 'bad-date' });
  const before = await listMemberDayResults(tx, { serverId: server.id, memberId, day });
  const result = before.find((each) => each.game === game);
  if (!result) return refuse({ code: 'nothing-to-void' });

  await reviseHistory(action, before, before.with(before.indexOf(result), withStrike(result, struck)));
  // Its reports may have gone to another member while it was struck.
  if (!struck) await derive(action, [{ player: memberId, day }]);
  await recountStreaksOf(action, memberId);
  return { result };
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
  const { tx, now, caller, server } = action;
  if (!caller.canManageServer) return refuse({ code: 'needs-manage-server' });
  const game = await findCancellable(action);
  if (!game) return refuse({ code: 'nothing-to-cancel' });

  const cancelled = saveGame(tx, { ...end(game, 'cancelled', now), clue: null });
  await forgetGame(action, game);
  const { day } = game;
  // As another deck's word, it is not dealt again today.
  if (day !== null) moveDailyWord(tx, { serverId: server.id, deck: game.place, day, to: `cancelled:${game.id}` });
  if (day !== null && day < server.today.day) {
    // In the grace hour it is too late for a new word, so nobody needs to have won that day.
    action.server = { ...server, excused: [...server.excused, day] };
    saveDay(tx, action.server);
    await recountAllStreaks(action);
  }
  return { game: seenBy(action, cancelled, EVERYONE), restartable: day === server.today.day };
}
