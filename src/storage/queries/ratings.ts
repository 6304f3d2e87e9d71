import type { Game } from '../../game/game.js';
import { query, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import { table } from '../table.js';
import { toGame } from './games.js';

export type GameRating = Pick<Schema['ratings'], 'skill' | 'luck' | 'openerCost'>;

export const findRating = table('ratings').findBy('gameId');
export const insertRating = table('ratings').insertIfAbsent();
export const saveRatingShared = table('ratings').update<'shared'>();

/** A place's finished games that had a guess, the latest first, each with its rating if it has one. */
export const listLatestRated = query(
  (db, { limit, ...place }: Slots<{ serverId: string; place: string; limit: number }>) =>
    db
      .selectFrom('games')
      .leftJoin('ratings', 'gameId', 'games.id')
      .selectAll('games')
      .select(['skill', 'luck', 'openerCost'])
      .where((is) => is.and(place))
      .where('endedAt', 'is not', null)
      .where('guesses', '!=', '[]')
      .orderBy('endedAt', 'desc')
      .limit(limit),
  ({ skill, luck, openerCost, ...row }): { game: Game; rating: GameRating | null } => ({
    game: toGame(row),
    rating: openerCost === null ? null : { skill, luck, openerCost },
  }),
);

/** The ratings of a member's games, in every server. */
export const listRatingsOf = query((db, { memberId }: Slots<{ memberId: string }>) =>
  db
    .selectFrom('players')
    .innerJoin('ratings', 'ratings.gameId', 'players.gameId')
    .selectAll('ratings')
    .where('memberId', '=', memberId),
);
