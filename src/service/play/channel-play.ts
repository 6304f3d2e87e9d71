import { asOf, guessersOf, type Game, type Guess } from '../../game/game.js';
import { isPrivate, isScored, traitsOf } from '../../game/kinds.js';
import { figuresOf } from '../../history/streak.js';
import { findMarker } from '../../storage/queries/bookkeeping.js';
import { findLastEndedGame } from '../../storage/queries/games.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { authorMarker, guessMarker } from '../hashes.js';
import type { Refusable, Refusal } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { openDeck, whyNoDaily } from './daily-words.js';
import { choiceOf, countingGameOf, isForgotten, openGamesAt, saveGuess, tryGuess, type OpenGames } from './games.js';
import { listOwnRunning, showBetweenWords, showOwnGame, type ShownOwnGame } from './own-games.js';
import { showToAll, showToCaller, type ShownGame } from './showing.js';

export interface ShownGuess extends ShownGame {
  /** The caller has just joined a daily that is not their first of the day. */
  justForFun: boolean;
  /** The server's streak, if this guess won the day for somebody. */
  serverStreak: number | null;
}

/** With the channel's, they fill a row of buttons. */
const MAX_OWN_GAMES_OFFERED = 4;

/** The running game. With `gameId`, which comes from a board's button, only if it is that one. */
export async function requireRunning(action: Action, gameId?: string): Promise<Refusable<{ game: Game }>> {
  const { caller } = action;
  const { running, paused } = await openGamesAt(action, caller.channelId);
  if (running && (gameId ?? running.id) === running.id) return { game: running };
  if (paused && (gameId ?? paused.id) === paused.id) return refuse({ code: 'daily-set-aside' });
  if (gameId !== undefined) return refuse({ code: 'stale-board' });
  const { dealt } = await openDeck(action, caller.channelId);
  return refuse(dealt ? await whyNoDaily(action, null) : { code: 'no-game' });
}

/** The caller's guesses in a game. Those from before they deleted their data are known only by markers. */
async function listOwnGuesses(action: Action, game: Game): Promise<Guess[]> {
  const { memberId } = action.caller;
  const own: Guess[] = [];
  for (const [turn, guess] of game.guesses.entries()) {
    const marked =
      guess.memberId === null && (await findMarker(action.tx, { hash: guessMarker(action, game.id, memberId, turn) }));
    if (marked || guess.memberId === memberId) own.push(guess);
  }
  return own;
}

/** The limits that give others a turn. A member who practises alone keeps nobody waiting. */
async function checkTurn(action: Action, game: Game): Promise<Refusal | null> {
  const { now, caller, server } = action;
  const { cooldown, turns } = settingsOf(server);
  if ((cooldown === 0 && turns === 0) || caller.scope === 'bot-dm') return null;
  const own = await listOwnGuesses(action, game);
  const last = own.at(-1);
  const isAlone = own.length === game.guesses.length && game.starterId === caller.memberId && !isScored(game);
  if (!last || isAlone) return null;
  if (turns > 0 && own.length >= turns && isScored(game)) return { code: 'out-of-turns', limit: turns };
  const until = last.guessedAt + cooldown * 1000;
  return cooldown > 0 && now < until ? { code: 'cooling-down', until } : null;
}

/** An author who has deleted their data is known only by a marker. */
async function wasAuthor(action: Action, game: Game): Promise<boolean> {
  if (traitsOf(game).source !== 'starter' || game.starterId !== null) return false;
  return (await findMarker(action.tx, { hash: authorMarker(action, game.id, action.caller.memberId) })) !== undefined;
}

/** A word meant for a private game would be a spoiler in the channel. The word itself must play no part in this. */
function askWhichGame(
  { now, caller, openGames }: Action,
  found: Refusable<{ game: Game }>,
  word: string,
): Refusal | null {
  const running = found.refusal ? undefined : found.game;
  if (running && guessersOf(running).includes(caller.memberId)) return null;
  const mayBeMeant = (game: Game): boolean => {
    if (!isPrivate(game) || asOf(game, now).endedAt !== null) return false;
    if (traitsOf(game).expiry !== 'never') return true;
    return !isForgotten(game, now) && (game.guesses.length > 0 || !running);
  };
  const own = openGames.map(({ game }) => game).filter(mayBeMeant);
  const latest = own.sort((a, b) => a.openedAt - b.openedAt).slice(-MAX_OWN_GAMES_OFFERED);
  const games = [...latest, ...(running ? [running] : [])].map(choiceOf);
  return own.length > 0 ? { code: 'which-game', word, games, channel: found.refusal } : null;
}

export async function guessInChannel(action: Action, word: string, gameId?: string): Promise<Refusable<ShownGuess>> {
  const found = await requireRunning(action, gameId);
  const question = gameId === undefined ? askWhichGame(action, found, word) : null;
  if (question) return refuse(question);
  if (found.refusal) return found;
  if (await wasAuthor(action, found.game)) return refuse({ code: 'own-challenge' });
  const played = tryGuess(action, found.game, word);
  if (played.refusal) return played;
  const tooSoon = await checkTurn(action, found.game);
  if (tooSoon) return refuse(tooSoon);

  const counting = countingGameOf(action, found.game);
  const isJoining = !guessersOf(found.game).includes(action.caller.memberId);
  const wonDay = await saveGuess(action, found.game, played.game, counting);
  return {
    justForFun: isJoining && (counting ?? found.game.id) !== found.game.id,
    serverStreak: wonDay ? figuresOf(action.server.streak, action.server).current : null,
    ...showToAll(action, played.game),
  };
}

export type ShownBoard = ShownGame & { dailyWaiting: boolean };

/** The channel's running game for the caller's eyes, unless it is not of the kind wanted. */
export async function showRunning(action: Action, kind?: string): Promise<ShownBoard | null> {
  const { running, paused } = await openGamesAt(action, action.caller.channelId);
  if (!running || (kind ?? running.kind) !== running.kind) return null;
  return { dailyWaiting: paused !== undefined, ...showToCaller(action, running) };
}

/** The channel's running game or else its last. */
export async function showChannelBoard(action: Action, open?: OpenGames): Promise<Refusable<ShownBoard>> {
  const { tx, caller, server } = action;
  const { running, paused } = open ?? (await openGamesAt(action, caller.channelId));
  const game = running ?? (await findLastEndedGame(tx, { serverId: server.id, place: caller.channelId }));
  if (!game) return refuse({ code: 'no-game' });
  // The board itself says that it ran out of time.
  action.lapsed = action.lapsed.filter(({ id }) => id !== game.id);
  return { dailyWaiting: paused !== undefined, ...showToCaller(action, game) };
}

/** The channel's running game, or else the caller's private one, or else the channel's last. */
export async function showBoard(action: Action): Promise<Refusable<ShownBoard | { own: ShownOwnGame }>> {
  const open = await openGamesAt(action, action.caller.channelId);
  const [own] = open.running ? [] : await listOwnRunning(action);
  if (own && !isForgotten(own.game, action.now)) return { own: await showOwnGame(action, own) };
  const between = open.running ? undefined : await showBetweenWords(action);
  if (between) return { own: between };
  const last = await showChannelBoard(action, open);
  return last.refusal && own ? { own: await showOwnGame(action, own) } : last;
}
