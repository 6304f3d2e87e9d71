import { end, guessersOf, type Game } from '../../game/game.js';
import { isDaily } from '../../game/kinds.js';
import { play } from '../../game/play.js';
import { refuse } from '../../outcome.js';
import { findLastEndedGame, saveGame } from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import { recordEnding } from '../ledger/own-games.js';
import { figuresOf } from '../history/streaks.js';
import type { Refusable, Refusal } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { callersBoard, publicBoard, type Board } from './boards.js';
import { openDeck } from './daily-words.js';
import { openGamesAt, saveGuess } from './games.js';

export interface GuessBoard extends Board {
  /** The caller has just joined a daily that is not their first of the day. */
  justForFun: boolean;
  /** The server's streak, if this guess won the day for somebody. */
  serverStreak: number | null;
}

/** The running game. With `gameId`, which comes from a board's button, only if it is that one. */
async function requireRunning(action: Action, gameId?: string): Promise<Refusable<{ game: Game }>> {
  const { caller, server } = action;
  const { running, paused } = await openGamesAt(action, caller.channelId);
  if (running && (gameId ?? running.id) === running.id) return { game: running };
  if (paused && (gameId ?? paused.id) === paused.id) return refuse({ code: 'daily-set-aside' });
  if (gameId !== undefined) return refuse({ code: 'stale-board' });
  const { dealtToday } = await openDeck(action, caller.channelId);
  return refuse(dealtToday ? { code: 'daily-over', nextAt: server.today.endsAt, running: null } : { code: 'no-game' });
}

function checkCooldown({ now, caller, server }: Action, game: Game): Refusal | null {
  const { cooldown } = settingsOf(server);
  const last = game.guesses.findLast(({ memberId }) => memberId === caller.memberId);
  if (!last || cooldown === 0) return null;
  const until = last.guessedAt + cooldown * 1000;
  return now < until ? { code: 'cooling-down', until } : null;
}

function joinsJustForFun({ caller, openGames }: Action, game: Game): boolean {
  const counting = openGames.find((open) => open.game.id === game.id)?.countingGameId ?? game.id;
  return counting !== game.id && !guessersOf(game).includes(caller.memberId);
}

export async function guessInChannel(action: Action, word: string, gameId?: string): Promise<Refusable<GuessBoard>> {
  const found = await requireRunning(action, gameId);
  if (found.refusal) return found;
  const played = play(found.game, { word, memberId: action.caller.memberId, guessedAt: action.now }, action.lexicon);
  if (played.refusal) return played;
  const cooling = checkCooldown(action, found.game);
  if (cooling) return refuse(cooling);

  const winners = await saveGuess(action, found.game, played.game);
  return {
    justForFun: joinsJustForFun(action, found.game),
    serverStreak: winners.size > 0 ? figuresOf(action.server.streak, action.server).current : null,
    ...publicBoard(action, played.game),
  };
}

export async function giveUp(action: Action): Promise<Refusable<Board>> {
  const found = await requireRunning(action);
  if (found.refusal) return found;
  const { tx, now, caller } = action;
  if (!caller.canManageMessages && (isDaily(found.game) || found.game.starterId !== caller.memberId)) {
    return refuse({ code: 'cannot-give-up', kind: found.game.kind });
  }
  const game = saveGame(tx, end(found.game, 'given-up', now));
  await recordEnding(action, game);
  return publicBoard(action, game);
}

/** The channel's running game or else its last, for the caller's eyes. */
export async function showBoard(action: Action): Promise<Refusable<Board & { dailyWaiting: boolean }>> {
  const { tx, caller, server } = action;
  const { running, paused } = await openGamesAt(action, caller.channelId);
  const game = running ?? (await findLastEndedGame(tx, { serverId: server.id, place: caller.channelId }));
  if (!game) return refuse({ code: 'no-game' });
  // The board itself says that it ran out of time.
  action.lapsed = action.lapsed.filter(({ id }) => id !== game.id);
  return { dailyWaiting: paused !== undefined, ...callersBoard(action, game) };
}
