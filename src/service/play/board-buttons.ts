import { asOf, isAuthor } from '../../game/game.js';
import { viewOf } from '../../game/view.js';
import { findGame } from '../../storage/queries/games.js';
import type { Caller, Context } from '../context.js';
import type { Refusal } from '../refusal.js';
import { placeOf } from './games.js';

/** Why the caller cannot guess on a board, so that they hear it before they type. The guess itself is checked again. */
export async function vetBoard({ tx, now }: Context, caller: Caller, gameId: string): Promise<Refusal | null> {
  const stored = await findGame(tx, { serverId: caller.serverId, id: gameId });
  if (!stored || stored.place !== placeOf(stored, caller)) return { code: 'stale-board' };
  const game = asOf(stored, now);
  if (game.status === 'expired') return { code: 'ran-out', game: viewOf(game, caller.memberId) };
  if (game.endedAt !== null) return { code: 'stale-board' };
  if (game.status === 'paused') return { code: 'daily-set-aside' };
  return isAuthor(game, caller.memberId) ? { code: 'own-challenge' } : null;
}
