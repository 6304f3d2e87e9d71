import type { Game } from '../../game/game.js';
import { rankRacers, stillPlaying, unseal, viewOfRace, type Race, type RaceView } from '../../game/race.js';
import type { Style } from '../../game/view.js';
import { saveGame } from '../../storage/queries/games.js';
import { scheduleJob, touchJob, type JobKey } from '../../storage/queries/jobs.js';
import {
  findRace,
  findRaceOfGame,
  listRacersGames,
  saveRace,
  saveRank,
  type StoredRace,
} from '../../storage/queries/races.js';
import type { Context, ServerContext } from '../context.js';
import { settingsOf } from '../server/settings.js';

export interface OpenRace extends StoredRace {
  games: Game[];
}

/** A race as everyone may see it, with what it takes to draw its card. */
export interface ShownRace {
  race: RaceView;
  style: Style;
  /** Whether the card will go out of the bot's reach before the race is over. */
  needsPresses: boolean;
}

export function showOpenRace({ server, lexicons }: ServerContext, { race, card, games }: OpenRace): ShownRace {
  const needsPresses = !card.byChannel && card.replyUntil < race.endsAt;
  return {
    race: viewOfRace(race, games, lexicons.of(race.language).alphabet),
    style: settingsOf(server).style,
    needsPresses,
  };
}

export function cardJobOf({ serverId, id }: Race): JobKey {
  return { serverId, kind: 'race-card', subject: id };
}

export function endRace(context: Context, open: OpenRace): OpenRace {
  const { tx, now } = context;
  const endedAt = Math.min(now, open.race.endsAt);
  const games = open.games.map((game) => saveGame(tx, unseal(game, endedAt)));
  for (const { game, rank } of rankRacers(games))
    if (rank !== null) saveRank(tx, { gameId: game.id, rank, rivals: games.length - 1 });
  scheduleJob(tx, { ...cardJobOf(open.race), dueAt: now });
  return saveRace(tx, { ...open, games, race: { ...open.race, endedAt } });
}

/** A race with its games, after ending it if its time is up. */
export async function openRace(context: ServerContext, id: string): Promise<OpenRace | undefined> {
  const { tx, now, server } = context;
  const [stored, games] = await Promise.all([
    findRace(tx, { serverId: server.id, id }),
    listRacersGames(tx, { raceId: id }),
  ]);
  if (!stored) return undefined;
  const open = { ...stored, games };
  return open.race.endedAt === null && open.race.endsAt <= now ? endRace(context, open) : open;
}

/** Passes a racer's guess on to the race. Returns the result of a duel that it has ended. */
export async function noteRacersGuess(context: ServerContext, game: Game): Promise<RaceView | undefined> {
  const { tx, server } = context;
  const stored = await findRaceOfGame(tx, { serverId: server.id, gameId: game.id });
  if (!stored) return undefined;
  touchJob(tx, cardJobOf(stored.race));
  const games = stored.race.duel && game.endedAt !== null ? await listRacersGames(tx, { raceId: stored.race.id }) : [];
  return games.length < 2 || stillPlaying(games) > 0
    ? undefined
    : showOpenRace(context, endRace(context, { ...stored, games })).race;
}
