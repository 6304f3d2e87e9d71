import type { ServerDay } from '../../game/calendar.js';
import type { Game } from '../../game/game.js';
import { EVERYONE, viewOf, type GameView, type Style } from '../../game/view.js';
import type { Action } from '../context.js';
import { privateStyle } from '../member/preferences.js';
import { settingsOf } from '../server/settings.js';

/** A game as someone may see it, with what it takes to draw its board. */
export interface Board {
  game: GameView;
  style: Style;
  today: ServerDay;
}

export function publicBoard({ server }: Action, game: Game): Board {
  return { game: viewOf(game, EVERYONE), style: settingsOf(server).style, today: server.today };
}

export function callersBoard(action: Action, game: Game): Board {
  return { game: viewOf(game, action.caller.memberId), style: privateStyle(action), today: action.server.today };
}
