// Which game a member means to give up, and the giving up of a channel's. `own-games.ts` ends a private one.
import { end, guessersOf, type Game } from '../../game/game.js';
import { isArchived, isRaced, isScored } from '../../game/kinds.js';
import { findLastEndedGame, saveGame } from '../../storage/queries/games.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { closeResults } from '../ledger/game-results.js';
import type { GameRef, Refusable } from '../refusal.js';
import { requireRunning } from './channel-play.js';
import { isForgotten, JUST_ENDED_MS } from './games.js';
import { listOwnRunning } from './own-games.js';
import { showToAll, type ShownGame } from './showing.js';

export interface GiveUpChoice {
  /** The channel's game if the caller may end it, and their latest private one. */
  games: GameRef[];
  /** The one that a command can end without asking. */
  obvious: GameRef | null;
}

const refOf = ({ id, kind }: Game): GameRef => ({ id, kind });

function mayGiveUp({ caller }: Action, game: Game): boolean {
  return caller.canManageMessages || (!isScored(game) && game.starterId === caller.memberId);
}

/** Only a practice game costs nothing to lose, and only one that is being played can be what was meant. */
async function isPlainlyMeant({ tx, now, caller, server, lapsed }: Action, own: Game): Promise<boolean> {
  if (isScored(own) || isArchived(own) || isRaced(own) || isForgotten(own, now) || lapsed.length > 0) return false;
  const last = await findLastEndedGame(tx, { serverId: server.id, place: caller.channelId });
  return now - (last?.endedAt ?? -Infinity) > JUST_ENDED_MS;
}

export async function chooseGameToGiveUp(action: Action): Promise<Refusable<GiveUpChoice>> {
  const { memberId } = action.caller;
  const found = await requireRunning(action);
  const own = (await listOwnRunning(action))[0]?.game;
  if (found.refusal) {
    return own ? { games: [refOf(own)], obvious: (await isPlainlyMeant(action, own)) ? refOf(own) : null } : found;
  }
  const { game } = found;
  const current = own && !isForgotten(own, action.now) ? [refOf(own)] : [];
  if (!mayGiveUp(action, game))
    return current.length > 0 ? { games: current, obvious: null } : refuse({ code: 'cannot-give-up', kind: game.kind });
  const isInIt = game.starterId === memberId || guessersOf(game).includes(memberId);
  return { games: [...current, refOf(game)], obvious: isInIt || current.length === 0 ? refOf(game) : null };
}

/** Ends the channel's game as a loss. */
export async function giveUpInChannel(action: Action, gameId: string): Promise<Refusable<ShownGame>> {
  const found = await requireRunning(action, gameId);
  if (found.refusal) return found;
  if (!mayGiveUp(action, found.game)) return refuse({ code: 'cannot-give-up', kind: found.game.kind });
  const game = saveGame(action.tx, end(found.game, 'given-up', action.now));
  await closeResults(action, game);
  return showToAll(action, game);
}
