import { privatePlace, type Game } from '../../game/game.js';
import { isSealed, PRIVATE_KINDS } from '../../game/kinds.js';
import type { GameView } from '../../game/view.js';
import { refuse } from '../../outcome.js';
import { findGame, findLastEndedGame, findLastGameGuessedIn } from '../../storage/queries/games.js';
import { ENGLISH } from '../../words/pack.js';
import type { Action } from '../context.js';
import type { Refusable } from '../refusal.js';
import { openGamesAt, placeOf } from './games.js';
import { seenBy } from './boards.js';

async function findCallersLast(action: Action): Promise<Game | undefined> {
  const { tx, server, caller } = action;
  const games = await Promise.all(
    [...PRIVATE_KINDS.map((kind) => privatePlace(caller.memberId, kind)), caller.channelId].map(async (place) => {
      await openGamesAt(action, place);
      return findLastGameGuessedIn(tx, { serverId: server.id, place, memberId: caller.memberId });
    }),
  );
  const [latest] = games.flatMap((game) => game ?? []).sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0));
  // An onlooker gets the game that the channel has just seen.
  return latest ?? findLastEndedGame(tx, { serverId: server.id, place: caller.channelId });
}

/** The English dictionary has every length, and stands in for a list that lacks one. */
export function isCoachable({ lexicons }: Action, { alphabet: { language }, length }: GameView): boolean {
  return language === ENGLISH || lexicons.of(language).answers(length).length > 0;
}

/** A finished game that the caller may have analysed: the one named, or else their last in this channel or in private. */
export async function findFinishedGame(
  action: Action,
  gameId?: string,
): Promise<Refusable<{ game: GameView; word: string }>> {
  const { tx, server, caller } = action;
  const found = await (gameId === undefined
    ? findCallersLast(action)
    : findGame(tx, { serverId: server.id, id: gameId }));
  const game = found && found.place === placeOf(found, caller) ? seenBy(action, found, caller.memberId) : undefined;
  if (!game && gameId !== undefined) return refuse({ code: 'stale-board' });
  if (game && isSealed(game)) return refuse({ code: 'race-sealed' });
  if (!game?.over || game.word === null || game.rows.length === 0) return refuse({ code: 'nothing-to-analyze' });
  return isCoachable(action, game) ? { game, word: game.word } : refuse({ code: 'coach-lacks-length' });
}
