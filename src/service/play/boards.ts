import type { ServerDay } from '../../game/calendar.js';
import type { Game } from '../../game/game.js';
import { isPrivate } from '../../game/kinds.js';
import { EVERYONE, viewOf, type GameView, type Style, type Viewer } from '../../game/view.js';
import type { Action, Context } from '../context.js';
import { calendarOf } from '../member/own-days.js';
import { privateStyle } from '../member/preferences.js';
import { settingsOf } from '../server/settings.js';

/** A game as someone may see it, with what it takes to draw its board. */
export interface Board {
  game: GameView;
  style: Style;
  today: ServerDay;
  /** Whether it is to take the place of the game's last public board. */
  tidy: boolean;
}

export function seenBy({ lexicons }: Pick<Context, 'lexicons'>, game: Game, viewer: Viewer): GameView {
  return viewOf(game, viewer, lexicons.of(game.language).alphabet);
}

export function publicBoard(action: Action, game: Game): Board {
  const { server } = action;
  const { style, tidy } = settingsOf(server);
  return { game: seenBy(action, game, EVERYONE), style, today: server.today, tidy };
}

export function callersBoard(action: Action, game: Game): Board {
  const { today } = isPrivate(game) ? calendarOf(action, action.profile) : action.server;
  return { game: seenBy(action, game, action.caller.memberId), style: privateStyle(action), today, tidy: false };
}
