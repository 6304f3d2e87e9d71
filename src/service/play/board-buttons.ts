import { findGame, soloPlace } from '../../storage/queries/games.js';
import type { Caller, Context } from '../context.js';
import { isOutOfTime } from './games.js';
import type { Refusal } from '../refusal.js';

/** Why the caller cannot guess on a board, so that they hear it before they type. The guess itself is checked again. */
export async function vetBoard({ tx, now }: Context, caller: Caller, gameId: string): Promise<Refusal | null> {
  const game = await findGame(tx, { serverId: caller.serverId, id: gameId });
  const place = game?.kind === 'solo' ? soloPlace(caller.memberId) : caller.channelId;
  if (game?.place !== place) return { code: 'stale-board' };
  const open = game.endedAt === null;
  if (open ? isOutOfTime(game, now) : game.status === 'expired') return { code: 'ran-out', game };
  if (!open) return { code: 'stale-board' };
  if (game.status === 'paused') return { code: 'daily-set-aside' };
  return game.kind === 'challenge' && game.starterId === caller.memberId ? { code: 'own-challenge' } : null;
}
