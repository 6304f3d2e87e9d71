// The results of the bot's own games. A member's first guess opens one, and the game's end closes it.
import { guessersOf, scoreOf, type Game } from '../../game/game.js';
import { isScored, traitsOf } from '../../game/kinds.js';
import { withVoid, type Result } from '../../history/results.js';
import { listMemberDayResults } from '../../storage/queries/results.js';
import type { ServerContext } from '../context.js';
import { changeResults } from './ledger.js';
import { awardPoints } from './points.js';
import { readVoids, removeVoids } from './voids.js';

/** A member's result in a game as it stands, or null for a kind that is not recorded. */
export function resultOf(game: Game, memberId: string): Result | null {
  const { recordedAs } = traitsOf(game);
  if (recordedAs === null || game.day === null) return null;
  const won = game.status === 'won';
  return {
    memberId,
    day: game.day,
    game: recordedAs,
    won,
    score: scoreOf(game),
    hard: game.rules === 'hard',
    gameId: game.id,
    language: game.language,
    openUntil: game.endedAt === null ? game.expiresAt : null,
    beaten: 0,
    percentile: null,
    voided: false,
    changed: false,
  };
}

/** At a member's first guess in a game, makes it the one that counts for its date. They must have no other. */
export async function openResult(context: ServerContext, game: Game, memberId: string): Promise<void> {
  const result = resultOf(game, memberId);
  if (result) await changeResults(context, [], [result]);
}

/**
 * Closes the results that a finished game counts for, and returns them. It also awards the game's points. The results of a
 * cancelled game are deleted with their voids, so that another game can count for its date.
 */
export async function closeResults(context: ServerContext, game: Game): Promise<Result[]> {
  const { tx, server } = context;
  const { day } = game;
  awardPoints(context, game);
  if (day === null || !isScored(game)) return [];
  const days = guessersOf(game).map((memberId) => listMemberDayResults(tx, { serverId: server.id, memberId, day }));
  const [isVoided, ...results] = await Promise.all([readVoids(context, day), ...days]);
  const before = results.flat();
  const after = before.flatMap((result) => {
    if (result.gameId !== game.id) return result;
    const closed = game.status !== 'cancelled' && resultOf(game, result.memberId);
    return closed ? withVoid(closed, isVoided(result.memberId, result)) : [];
  });
  if (game.status === 'cancelled') {
    const voided = before.filter((result) => result.gameId === game.id && result.voided);
    await Promise.all(voided.map((result) => removeVoids(context, result.memberId, [], result)));
  }
  return changeResults(context, before, after);
}
