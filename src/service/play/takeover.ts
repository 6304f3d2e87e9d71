import { MINUTE } from '../../game/calendar.js';
import { updateGame, type Game } from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import { endGame } from './games.js';
import { refuse, type Outcome } from '../refusal.js';

const IDLE_AFTER = 10 * MINUTE;

/** Clears the channel for another game, if the caller may: a daily is set aside, and any other game ends. */
export async function makeRoom(action: Action, running: Game | undefined): Promise<Outcome<{ displaced?: Game }>> {
  if (!running) return {};
  const { tx, now, caller } = action;

  // Until somebody guesses, a game is its starter's.
  const players = running.guesses.length > 0 ? running.guesses.map(({ memberId }) => memberId) : [running.starterId];
  const freeAt = Math.max(running.openedAt, running.guesses.at(-1)?.guessedAt ?? 0) + IDLE_AFTER;
  if (now < freeAt && players.some((player) => player !== caller.memberId)) {
    return refuse({ code: 'channel-busy', kind: running.kind, freeAt });
  }

  if (running.kind === 'daily') return { displaced: await updateGame(tx, running, { status: 'paused' }) };
  return { displaced: await endGame(action, running, 'replaced') };
}
