import type { Game } from '../../game/game.js';
import { rankRacers, unseal, viewOfRace, type RaceView } from '../../game/race.js';
import type { Style } from '../../game/view.js';
import { saveGame } from '../../storage/queries/games.js';
import { findRace, listRacersGames, saveRace, saveRank, type StoredRace } from '../../storage/queries/races.js';
import type { Context, ServerContext } from '../context.js';
import { settingsOf } from '../server/settings.js';

export interface OpenRace extends StoredRace {
  games: Game[];
}

/** A race as everyone may see it, with what it takes to draw its card. */
export interface RaceBoard {
  race: RaceView;
  style: Style;
  /** Whether the card will go out of the bot's reach before the race is over. */
  needsPresses: boolean;
}

export function boardOf({ server, lexicons }: ServerContext, { race, card, games }: OpenRace): RaceBoard {
  const needsPresses = !card.byChannel && card.replyUntil < race.endsAt;
  return {
    race: viewOfRace(race, games, lexicons.of(race.language).alphabet),
    style: settingsOf(server).style,
    needsPresses,
  };
}

/** Stores a change. It only marks the card, so that many changes make one edit. */
export function touchRace<Stored extends StoredRace>({ tx, now }: Context, stored: Stored): Stored {
  const { race, card } = stored;
  const dueAt = race.endedAt === null ? Math.min(card.freeAt, race.endsAt) : now;
  return saveRace(tx, { ...stored, card: { ...card, revision: card.revision + 1, dueAt } });
}

export function endRace(context: Context, open: OpenRace): OpenRace {
  const { tx, now } = context;
  const endedAt = Math.min(now, open.race.endsAt);
  const games = open.games.map((game) => saveGame(tx, unseal(game, endedAt)));
  for (const { game, rank } of rankRacers(games))
    if (rank !== null) saveRank(tx, { gameId: game.id, rank, rivals: games.length - 1 });
  return touchRace(context, { ...open, games, race: { ...open.race, endedAt } });
}

/** A race with its games, after ending it if its time is up. */
export async function openRace(context: ServerContext, id: string): Promise<OpenRace | undefined> {
  const { tx, now, server } = context;
  const [stored, games] = await Promise.all([findRace(tx, { serverId: server.id, id }), listRacersGames(tx, id)]);
  if (!stored) return undefined;
  const open = { ...stored, games };
  return open.race.endedAt === null && open.race.endsAt <= now ? endRace(context, open) : open;
}
