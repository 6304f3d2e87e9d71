import {
  findGame,
  findLastEndedGame,
  findLastGameGuessedIn,
  soloPlace,
  type Game,
} from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import { openGamesAt } from './games.js';
import { refuse, type Outcome } from '../refusal.js';

async function findCallersLast(action: Action): Promise<Game | undefined> {
  const { tx, server, caller } = action;
  const games: Game[] = [];
  for (const place of [soloPlace(caller.memberId), caller.channelId]) {
    await openGamesAt(action, place);
    const game = await findLastGameGuessedIn(tx, { serverId: server.id, place, memberId: caller.memberId });
    if (game) games.push(game);
  }
  // An onlooker gets the game that the channel has just seen.
  const [latest] = games.sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  return latest ?? findLastEndedGame(tx, { serverId: server.id, place: caller.channelId });
}

/** A finished game that the caller may have analysed: the one named, or else their last in this channel or solo. */
export async function findFinishedGame(action: Action, gameId?: string): Promise<Outcome<{ game: Game }>> {
  const { tx, server, caller } = action;
  const game = await (gameId === undefined
    ? findCallersLast(action)
    : findGame(tx, { serverId: server.id, id: gameId }));
  const visible = game?.place === caller.channelId || game?.place === soloPlace(caller.memberId);
  if (!visible && gameId !== undefined) return refuse({ code: 'stale-board' });
  if (!game?.endedAt || game.guesses.length === 0) return refuse({ code: 'nothing-to-analyze' });
  return { game };
}
