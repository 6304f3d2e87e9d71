// The coach's figures for members' solo games, which are kept so that stats need no analysis of their own.
import { guessLimit, privatePlace } from '../../game/game.js';
import { EVERYONE, type GameView } from '../../game/view.js';
import { judgeGame, lossOf } from '../../history/verdicts.js';
import type { Analysis, PlayedGame } from '../../solver/analysis.js';
import { findGame } from '../../storage/queries/games.js';
import {
  findRating,
  insertRating,
  listLatestRated,
  saveRatingShared,
  type GameRating,
} from '../../storage/queries/ratings.js';
import { groupBy } from '../../support/group-by.js';
import { refuse } from '../../support/outcome.js';
import type { Action, Context } from '../context.js';
import { seenBy } from '../play/showing.js';
import type { Refusable } from '../refusal.js';

export const RATED_GAMES = 30;

/** Names one of a member's solo games. */
export interface SoloGameKey {
  serverId: string;
  memberId: string;
  id: string;
}

export interface RecentPlay {
  /** How many of the latest games have a rating. */
  games: number;
  skill: number | null;
  luck: number | null;
  /** The opener of most of them, and how many guesses it costs a game beside the best. */
  opener: { word: string; games: number; cost: number } | null;
  /** The latest games that the coach has yet to rate. */
  unrated: SoloGameKey[];
}

function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** How a member has been playing lately. Only they get their opener, since it would give today's shared grid away. */
export async function readRecentPlay({ tx, caller, server, lexicons }: Action, memberId: string): Promise<RecentPlay> {
  const place = privatePlace(memberId, 'solo');
  const latest = await listLatestRated(tx, { serverId: server.id, place, limit: RATED_GAMES });
  const rated = latest.flatMap(({ game, rating }) =>
    rating ? { opener: game.guesses[0]?.word ?? '', ...rating } : [],
  );
  const [[word, games] = ['', []]] = [...groupBy(rated, ({ opener }) => opener)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const cost = meanOf(games.map(({ openerCost }) => openerCost / 1000)) ?? 0;
  return {
    games: rated.length,
    skill: meanOf(rated.map(({ skill }) => skill)),
    luck: meanOf(rated.map(({ luck }) => luck)),
    opener: games.length > 1 && memberId === caller.memberId ? { word, games: games.length, cost } : null,
    // A game can outlast the host's list of its language.
    unrated: latest.flatMap(({ game, rating }) =>
      rating || lexicons.of(game.language).isEmpty ? [] : { serverId: server.id, memberId, id: game.id },
    ),
  };
}

/** A solo game as the coach needs it, unless it has been deleted. */
export async function findGameToRate(
  { tx }: Context,
  { serverId, id }: SoloGameKey,
): Promise<(PlayedGame & { language: string }) | undefined> {
  const game = await findGame(tx, { serverId, id });
  if (!game) return undefined;
  const { words, guesses, rules, language } = game;
  return { answer: words[0], guesses: guesses.map(({ word }) => word), rules, guessLimit: guessLimit(game), language };
}

/** Keeps a solo game's first rating, unless the game has been deleted meanwhile. */
export async function keepRating(
  { tx }: Context,
  { serverId, id: gameId }: SoloGameKey,
  { turns }: Analysis,
): Promise<void> {
  const [opening] = turns;
  if (!opening || !(await findGame(tx, { serverId, id: gameId }))) return;
  const { skill, luck } = judgeGame(turns);
  insertRating(tx, { gameId, skill, luck, openerCost: Math.round(1000 * lossOf(opening)), shared: 0 });
}

/** Marks the rating of one of the caller's solo games as shared, so that only one press of its button posts it. */
export async function claimRatingShare(
  action: Action,
  gameId: string,
): Promise<Refusable<{ game: GameView; rating: GameRating }>> {
  const { tx, caller, server } = action;
  const [game, rating] = await Promise.all([
    findGame(tx, { serverId: server.id, id: gameId }),
    findRating(tx, { gameId }),
  ]);
  if (game?.place !== privatePlace(caller.memberId, 'solo') || !rating) return refuse({ code: 'stale-board' });
  if (rating.shared === 1) return refuse({ code: 'already-shared' });
  saveRatingShared(tx, { gameId, shared: 1 });
  return { game: seenBy(action, game, EVERYONE), rating };
}

/** Undoes claimRatingShare, after a post that failed. */
export function releaseRatingShare({ tx }: Action, gameId: string): void {
  saveRatingShared(tx, { gameId, shared: 0 });
}
