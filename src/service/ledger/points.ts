// The points of games played together. They stand apart from results, and so change no streak or other leaderboard.
import type { Game } from '../../game/game.js';
import { traitsOf } from '../../game/kinds.js';
import { pointsOf } from '../../game/points.js';
import { deletePointsOfGame, insertPoints } from '../../storage/queries/points.js';
import type { ServerContext } from '../context.js';

/** For a game that has just ended, in whatever way. One that is cancelled earns none, and takes back any that it gave. */
export function awardPoints({ tx, server, lexicons }: ServerContext, game: Game): void {
  if (!traitsOf(game).earnsPoints) return;
  const serverId = server.id;
  const day = game.day ?? server.today.day;
  const gameId = game.id;
  if (game.status === 'cancelled') {
    deletePointsOfGame(tx, { serverId, day, gameId });
  } else {
    for (const [memberId, points] of pointsOf({ word: game.words[0], ...game }, lexicons.of(game.language).alphabet))
      insertPoints(tx, { serverId, day, memberId, gameId, points });
  }
}
