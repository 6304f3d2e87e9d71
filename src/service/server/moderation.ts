import { parseDate } from '../../game/calendar.js';
import { end, type Game } from '../../game/game.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { closeIfExpired, withVoid, type Result } from '../../history/results.js';
import { findDaily, saveGame } from '../../storage/queries/games.js';
import { findPreferences } from '../../storage/queries/members.js';
import { findOldestRaceOn } from '../../storage/queries/races.js';
import { listReportsIn, saveVoid } from '../../storage/queries/reports.js';
import { listMemberDayResults } from '../../storage/queries/results.js';
import { saveDay } from '../../storage/queries/servers.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { closeResults } from '../ledger/game-results.js';
import { changeResults } from '../ledger/ledger.js';
import { noteNewStreakRules } from '../ledger/streaks.js';
import { removeVoids } from '../ledger/voids.js';
import { calendarOf } from '../member/own-days.js';
import { derive, playersOf } from '../outside/derive.js';
import { undealDaily } from '../play/daily-words.js';
import { openGamesAt } from '../play/games.js';
import { seenBy } from '../play/showing.js';
import type { ShownRace } from '../race/open-race.js';
import { closeRace } from '../race/racing.js';
import type { Refusable } from '../refusal.js';

/** Voids a result, or restores it. */
export async function voidResult(
  action: Action,
  { memberId, date, game }: { memberId: string; date: string; game: string },
  voided: boolean,
): Promise<Refusable<{ result: Result }>> {
  const { tx, now, server } = action;
  const serverId = server.id;
  // Today and yesterday are the member's own.
  const day = parseDate(date, calendarOf(action, await findPreferences(tx, { memberId })).today.day);
  if (day === null) return refuse({ code: 'bad-date' });
  const before = await listMemberDayResults(tx, { serverId, memberId, day });
  const result = before.find((each) => each.game === game);
  if (voided && !result) return refuse({ code: 'nothing-to-void' });

  const players = await playersOf(action, serverId, memberId);
  for (const player of voided ? players : []) {
    const reports = await listReportsIn(tx, { serverId, player, firstDay: day, lastDay: day });
    if (player === memberId || reports.some((report) => report.game === game))
      saveVoid(tx, { serverId, memberId, day, game, player, namedDay: day });
  }
  // By the time of an Undo, the result may have gone to somebody else along with its name, or to another date.
  const restored = voided ? [] : await removeVoids(action, memberId, players, { day, game });
  const [changed] = result?.gameId
    ? await changeResults(action, before, before.with(before.indexOf(result), withVoid(result, voided)))
    : (await derive(action, [{ player: memberId, day }, ...restored])).saved;
  const shown = changed ?? result;
  return shown ? { result: closeIfExpired(shown, now) } : refuse({ code: 'nothing-to-void' });
}

/** A game that was cancelled, or a race that was ended. */
export type Cancelled = { game: GameView; restartable: boolean } | ShownRace;

/** Ends the channel's open game, or else its oldest race, or else a daily that was lost today, as a troll can make it. */
export async function cancel(action: Action): Promise<Refusable<Cancelled>> {
  const { tx, now, caller, server } = action;
  const { channelId } = caller;
  const { running, paused } = await openGamesAt(action, channelId);
  const open = running ?? paused;
  if (open) return cancelGame(action, open);
  const race = await findOldestRaceOn(tx, { serverId: server.id, channelId, now });
  if (race) return closeRace(action, race.id);
  const daily = await findDaily(tx, { serverId: server.id, place: channelId, day: server.today.day });
  return daily && daily.status !== 'won' ? cancelGame(action, daily) : refuse({ code: 'nothing-to-cancel' });
}

/** Ends a game without its word. A daily is as if it had never been dealt. */
async function cancelGame(action: Action, game: Game): Promise<Cancelled> {
  const { tx, now, server } = action;
  const cancelled = saveGame(tx, { ...end(game, 'cancelled', now), clue: null });
  await closeResults(action, cancelled);
  undealDaily(action, game, game.place);
  const { day } = game;
  if (day !== null && day < server.today.day) {
    // In the grace hour it is too late for a new word, so nobody needs to have won that day.
    action.server = { ...server, excused: [...server.excused, day] };
    saveDay(tx, action.server);
    await noteNewStreakRules(action);
  }
  return { game: seenBy(action, cancelled, EVERYONE), restartable: day === server.today.day };
}
