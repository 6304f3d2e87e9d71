import type { ServerDay } from '../../game/calendar.js';
import type { Style } from '../../game/kinds.js';
import type { Game } from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import { privateStyle } from '../member/preferences.js';

/** A game, with what it takes to draw its board. */
export interface Shown {
  game: Game;
  style: Style;
  today: ServerDay;
}

export function shownToAll({ server }: Action, game: Game): Shown {
  return { game, style: server.settings.style, today: server.today };
}

export async function shownToCaller(action: Action, game: Game): Promise<Shown> {
  return { game, style: await privateStyle(action), today: action.server.today };
}
