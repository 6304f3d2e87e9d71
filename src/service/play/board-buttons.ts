import { asOf, isAuthor } from '../../game/game.js';
import { isRaced } from '../../game/kinds.js';
import type { GameView, Style } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import { findGame } from '../../storage/queries/games.js';
import { findPreferences } from '../../storage/queries/members.js';
import { findServer } from '../../storage/queries/servers.js';
import type { Caller, Context } from '../context.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { placeOf } from './games.js';
import { seenBy } from './boards.js';

/** The board behind a Guess button, or why the caller cannot guess on it. The guess itself is checked again. */
export async function vetBoard(
  context: Context,
  caller: Caller,
  gameId: string,
): Promise<Refusable<{ game: GameView; style: Style }>> {
  const { tx, now } = context;
  const { serverId, memberId } = caller;
  const [stored, server, own] = await Promise.all([
    findGame(tx, { serverId, id: gameId }),
    findServer(tx, serverId),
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
