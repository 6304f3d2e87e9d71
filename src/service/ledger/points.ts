// The points of games played together. They stand apart from results, and so change no streak or other leaderboard.
import { dayAt, type Day, type ServerDay } from '../../game/calendar.js';
import type { Game } from '../../game/game.js';
import { traitsOf } from '../../game/kinds.js';
import { pointsOf } from '../../game/points.js';
import { deletePointsOfGame, insertPoints } from '../../storage/queries/points.js';
import type { ServerContext } from '../context.js';

/** A round has no date of its own, and one that is left unfinished may be cleared days after it was played. */
function dayOfLastGuess({ guesses }: Game, today: ServerDay): Day {
  const guessedAt = guesses.at(-1)?.guessedAt ?? today.startsAt;
  // After a change of zone, an instant before today began can have today's date in the new zone.
  return guessedAt >= today.startsAt ? today.day : Math.min(dayAt(guessedAt, today.zone).day, today.day - 1);
}

/** For a game that has just ended, in whatever way. One that is cancelled earns none, and takes back any that it gave. */
export function awardPoints({ tx, server, lexicons }: ServerContext, game: Game): void {
  if (!traitsOf(game).earnsPoints) return;
  const serverId = server.id;
  const day = game.day ?? dayOfLastGuess(game, server.today);
  const gameId = game.id;
  if (game.status === 'cancelled') {
    deletePointsOfGame(tx, { serverId, day, gameId });
  } else {
    for (const [memberId, points] of pointsOf({ word: game.words[0], ...game }, lexicons.of(game.language).alphabet))
      insertPoints(tx, { serverId, day, memberId, gameId, points });
  }
}
