import type { ServerDay } from '../../game/calendar.js';
import { asOf, isAuthor, type Game } from '../../game/game.js';
import { isPrivate, isRaced } from '../../game/kinds.js';
import { EVERYONE, viewOf, type GameView, type Style, type Viewer } from '../../game/view.js';
import { findGame } from '../../storage/queries/games.js';
import { findPreferences } from '../../storage/queries/members.js';
import { findServer } from '../../storage/queries/servers.js';
import { refuse } from '../../support/outcome.js';
import type { Action, Caller, Context } from '../context.js';
import { privateStyle } from '../member/own-choices.js';
import { calendarOf } from '../member/own-days.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { placeOf } from './games.js';

/** A game as someone may see it, with what it takes to draw its board. */
export interface ShownGame {
  game: GameView;
  style: Style;
  today: ServerDay;
  /** Whether it is to take the place of the game's last public board. */
  tidy: boolean;
  /** Whether this command has made the game, so that this is its first board. */
  isNew: boolean;
}

export function seenBy({ lexicons }: Pick<Context, 'lexicons'>, game: Game, viewer: Viewer): GameView {
  return viewOf(game, viewer, lexicons.of(game.language).alphabet);
}

export function showToAll(action: Action, game: Game): ShownGame {
  const { server } = action;
  const { style, tidy } = settingsOf(server);
  return {
    game: seenBy(action, game, EVERYONE),
    style,
    today: server.today,
    tidy,
    isNew: game.id === action.caller.interactionId,
  };
}

export function showToCaller(action: Action, game: Game): ShownGame {
  const { today } = isPrivate(game) ? calendarOf(action, action.profile) : action.server;
  const { memberId, interactionId } = action.caller;
  return {
    game: seenBy(action, game, memberId),
    style: privateStyle(action),
    today,
    tidy: false,
    isNew: game.id === interactionId,
  };
}

/** The board behind a Guess button, or why the caller cannot guess on it. The guess itself is checked again. */
export async function vetGuessButton(
  context: Context,
  caller: Caller,
  gameId: string,
): Promise<Refusable<{ game: GameView; style: Style }>> {
  const { tx, now } = context;
  const { serverId, memberId } = caller;
  const [stored, server, own] = await Promise.all([
    findGame(tx, { serverId, id: gameId }),
    findServer(tx, { id: serverId }),
    findPreferences(tx, { memberId }),
  ]);
  if (!stored || !server || stored.place !== placeOf(stored, caller)) return refuse({ code: 'stale-board' });
  const game = asOf(stored, now);
  if (isRaced(game) && game.endedAt !== null) return refuse({ code: 'race-finished' });
  if (game.status === 'expired') return refuse({ code: 'ran-out', game: seenBy(context, game, memberId) });
  if (game.endedAt !== null) return refuse({ code: 'stale-board' });
  if (game.status === 'paused') return refuse({ code: 'daily-set-aside' });
  if (isAuthor(game, memberId)) return refuse({ code: 'own-challenge' });
  return { game: seenBy(context, game, memberId), style: own.style ?? settingsOf(server).style };
}
