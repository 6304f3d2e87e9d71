// How members have done on a solo word, on its day or in the archive. The archive has no results, only games.
import { privatePlace, scoreOf, type Game } from '../../game/game.js';
import { finishedBy } from '../../history/results.js';
import { lossScore } from '../../history/standings.js';
import type { Tally } from '../../history/tallies.js';
import { listArchiveGames, listGamesEndedSince } from '../../storage/queries/games.js';
import { listDayResults } from '../../storage/queries/results.js';
import type { Action, Context } from '../context.js';

/** The score of each other member who has finished a game's word, on its day or in the archive. */
export async function readOthersScores(action: Action, { day, language }: Game): Promise<(number | null)[]> {
  const { tx, now, caller, server } = action;
  if (day === null) return [];
  const [results, games] = await Promise.all([
    listDayResults(tx, { serverId: server.id, day }),
    listArchiveGames(tx, { serverId: server.id, day, language }),
  ]);
  const onTheDay = finishedBy(results, now).filter((result) => result.game === 'solo' && result.language === language);
  const later = games.map((game) => ({ memberId: game.starterId, score: scoreOf(game) }));
  return [...onTheDay, ...later].filter(({ memberId }) => memberId !== caller.memberId).map(({ score }) => score);
}

/** A finished game among all that are on its word so far. */
export interface WordPlacing {
  players: number;
  /** A loss counts as it does on a leaderboard. */
  mean: number;
  place: number;
  isTied: boolean;
}

export async function readPlacing(action: Action, game: Game): Promise<WordPlacing> {
  const counted = (score: number | null): number => score ?? lossScore('solo');
  const own = counted(scoreOf(game));
  const others = (await readOthersScores(action, game)).map(counted);
  return {
    players: others.length + 1,
    mean: others.reduce((sum, score) => sum + score, own) / (others.length + 1),
    place: 1 + others.filter((score) => score < own).length,
    isTied: others.includes(own),
  };
}

export async function archiveResultsOf({ tx }: Context, serverId: string, memberId: string): Promise<Tally['results']> {
  const games = await listGamesEndedSince(tx, { serverId, place: privatePlace(memberId, 'archive'), since: 0 });
  return games.map((game) => ({ day: game.day ?? 0, score: scoreOf(game) }));
}
