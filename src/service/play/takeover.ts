import { MINUTE } from '../../game/calendar.js';
import { end, type Game } from '../../game/game.js';
import { traitsOf } from '../../game/kinds.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import { saveGame } from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import type { Refusable } from '../refusal.js';
import { lastPlayedAt } from './games.js';
import { seenBy } from './showing.js';

const IDLE_AFTER = 10 * MINUTE;

/** Clears the channel for another game, if the caller may: a daily is set aside, and any other game ends. */
export function makeRoom(action: Action, running: Game | undefined): Refusable<{ displaced?: GameView }> {
  const { tx, now, caller } = action;
  if (!running) return {};

  // Until somebody guesses, a game is its starter's.
  const players = running.guesses.length > 0 ? running.guesses.map(({ memberId }) => memberId) : [running.starterId];
  const freeAt = lastPlayedAt(running) + IDLE_AFTER;
  if (now < freeAt && players.some((player) => player !== caller.memberId)) {
    return refuse({ code: 'channel-busy', kind: running.kind, freeAt });
  }

  const displaced = saveGame(
    tx,
    traitsOf(running).expiry === 'day' ? { ...running, status: 'paused' } : end(running, 'replaced', now),
  );
  return { displaced: seenBy(action, displaced, EVERYONE) };
}
