import { normalizeWord } from '../../game/letters.js';
import { findLastEndedGame, type Game } from '../../storage/queries/games.js';
import { claimFirstGame } from '../../storage/queries/members.js';
import type { Action } from '../context.js';
import { endGame, guessersOf, openGamesAt, playGuess, vetGuess } from './games.js';
import { refuseIfDailyIsOver } from './daily-words.js';
import { refuse, type Outcome, type Refusal } from '../refusal.js';
import { shownToAll, shownToCaller, type Shown } from './boards.js';
import { figuresOf } from '../history/streaks.js';
import { creditChannelWin } from '../history/results.js';

export interface Guessed extends Shown {
  /** The caller has just joined a daily that is not their first of the day. */
  justForFun: boolean;
  /** The server's streak, if this guess won the day for somebody. */
  serverStreak: number | null;
}

/** The running game. With `gameId`, which comes from a board's button, only if it is that one. */
async function requireRunning(action: Action, gameId?: string): Promise<Outcome<{ game: Game }>> {
  const { running, paused } = await openGamesAt(action, action.caller.channelId);
  if (running && (gameId ?? running.id) === running.id) return { game: running };
  if (paused && (gameId ?? paused.id) === paused.id) return refuse({ code: 'daily-set-aside' });
  if (gameId !== undefined) return refuse({ code: 'stale-board' });
  return (await refuseIfDailyIsOver(action)) ?? refuse({ code: 'no-game' });
}

function checkCooldown({ now, caller, server }: Action, game: Game): Refusal | null {
  const last = game.guesses.findLast(({ memberId }) => memberId === caller.memberId);
  if (!last || server.settings.cooldown === 0) return null;
  const until = last.guessedAt + server.settings.cooldown * 1000;
  return now < until ? { code: 'cooling-down', until } : null;
}

export async function guessInChannel(action: Action, typed: string, gameId?: string): Promise<Outcome<Guessed>> {
  const found = await requireRunning(action, gameId);
  if (found.refusal) return found;
  const {
    tx,
    caller: { memberId },
  } = action;
  if (found.game.kind === 'challenge' && found.game.starterId === memberId) return refuse({ code: 'own-challenge' });
  const guess = normalizeWord(typed);
  const refusal = vetGuess(action, found.game, guess) ?? checkCooldown(action, found.game);
  if (refusal) return refuse(refusal);

  const game = await playGuess(action, found.game, guess);
  const guessed: Guessed = { justForFun: false, serverStreak: null, ...shownToAll(action, game) };
  const { serverId, day } = game;
  if (day === null) return guessed;

  if (!guessersOf(found.game).includes(memberId)) {
    const first = await claimFirstGame(tx, { serverId, memberId, day, firstGameId: game.id });
    guessed.justForFun = first?.firstGameId !== game.id;
  }
  if (game.status === 'won' && (await creditChannelWin(action, game, day))) {
    guessed.serverStreak = figuresOf(action.server.streak, action.server).current;
  }
  return guessed;
}

export async function giveUp(action: Action): Promise<Outcome<Shown>> {
  const found = await requireRunning(action);
  if (found.refusal) return found;
  const { caller } = action;
  const { kind, starterId } = found.game;
  if (!caller.canManageMessages && (kind === 'daily' || starterId !== caller.memberId)) {
    return refuse({ code: 'cannot-give-up', kind });
  }
  return shownToAll(action, await endGame(action, found.game, 'given-up'));
}

/** The channel's running game or else its last, for the caller's eyes. */
export async function showBoard(action: Action): Promise<Outcome<Shown & { dailyWaiting: boolean }>> {
  const { tx, caller, server } = action;
  const { running, paused } = await openGamesAt(action, caller.channelId);
  const game = running ?? (await findLastEndedGame(tx, { serverId: server.id, place: caller.channelId }));
  if (!game) return refuse({ code: 'no-game' });
  // The board itself says that it ran out of time.
  action.lapsed = action.lapsed.filter(({ id }) => id !== game.id);
  return { dailyWaiting: paused !== undefined, ...(await shownToCaller(action, game)) };
}
