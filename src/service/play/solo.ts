import { createHmac } from 'node:crypto';
import type { Day } from '../../game/calendar.js';
import { privatePlace, type Game } from '../../game/game.js';
import { play } from '../../game/play.js';
import { refuse } from '../../outcome.js';
import { findSoloMarker } from '../../storage/queries/bookkeeping.js';
import { SOLO_DECK } from '../../storage/queries/daily-words.js';
import { findGame, findLastEndedGame, markUnshared, saveGame } from '../../storage/queries/games.js';
import type { Action } from '../context.js';
import { figuresOf, memberStreak } from '../history/streaks.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { callersBoard, publicBoard, type Board } from './boards.js';
import { openDeck, todaysWord } from './daily-words.js';
import { createGame, openGamesAt, saveGuess } from './games.js';

export const SOLO_RULES = ['standard', 'hard'] as const;

export interface SoloOptions {
  word?: string;
  rules?: (typeof SOLO_RULES)[number];
  /** From a board's button: the guess is for this game or none. */
  gameId?: string;
}

export interface SoloBoard extends Board {
  /** The caller's streak, once the game is won. */
  streak: number | null;
  /** A guess came with the command but was not played, since it may have been meant for the game that ran out. */
  guessHeld: boolean;
}

/** Stands for "this member has had this day's solo word here", and reveals none of the three without the secret. */
export function soloMarker(secret: string, serverId: string, memberId: string, day: Day): string {
  return createHmac('sha256', secret).update(`solo:${serverId}:${memberId}:${day}`).digest('hex');
}

/** The caller's solo game for today, finished or new. */
async function todaysGame(action: Action): Promise<Refusable<{ game: Game }>> {
  const { tx, secret, caller, server } = action;
  const [last, marker, deck] = await Promise.all([
    findLastEndedGame(tx, { serverId: server.id, place: privatePlace(caller.memberId) }),
    findSoloMarker(tx, { hash: soloMarker(secret, server.id, caller.memberId, server.today.day) }),
    openDeck(action, SOLO_DECK),
  ]);
  if (last?.day === server.today.day) return { game: last };
  if (marker) return refuse({ code: 'solo-spent', nextAt: server.today.endsAt });
  const dictionary = settingsOf(server).dictionary ?? false;
  const word = await todaysWord(action, deck);
  return { game: createGame(action, { kind: 'solo', rules: 'standard', dictionary, word }) };
}

/** Shows the caller's solo daily, or guesses in it. */
export async function playSolo(action: Action, { word, rules, gameId }: SoloOptions): Promise<Refusable<SoloBoard>> {
  const { tx, now, caller, server, lexicon } = action;
  const { memberId } = caller;
  const { running } = await openGamesAt(action, privatePlace(memberId));
  if (gameId !== undefined && gameId !== running?.id) return refuse({ code: 'stale-board' });
  const found: Refusable<{ game: Game }> = running ? { game: running } : await todaysGame(action);
  if (found.refusal) return found;

  const isOver = found.game.endedAt !== null;
  const guessHeld = word !== undefined && action.lapsed.some(({ guesses }) => guesses.length > 0);
  const guess = guessHeld ? undefined : word;
  if (guess !== undefined && isOver) return refuse({ code: 'solo-over', nextAt: server.today.endsAt });
  const newRules = !isOver && rules !== found.game.rules ? rules : undefined;
  if (newRules && found.game.guesses.length > 0) return refuse({ code: 'solo-rules-fixed', rules: found.game.rules });
  const game = newRules ? { ...found.game, rules: newRules } : found.game;

  if (guess === undefined) {
    if (newRules) saveGame(tx, game);
    const streak = game.status === 'won' ? (await memberStreak(action, memberId)).current : null;
    return { streak, guessHeld, ...callersBoard(action, game) };
  }
  const played = play(game, { word: guess, memberId, guessedAt: now }, lexicon);
  if (played.refusal) return played;
  const streak = (await saveGuess(action, game, played.game)).get(memberId);
  return { streak: streak ? figuresOf(streak, server).current : null, guessHeld, ...callersBoard(action, played.game) };
}

/** Marks a finished solo game as shared, so that only one press of its button posts it. */
export async function claimShare(action: Action, gameId: string): Promise<Refusable<Board>> {
  const { tx, caller, server } = action;
  const game = await findGame(tx, { serverId: server.id, id: gameId });
  if (game?.place !== privatePlace(caller.memberId) || game.endedAt === null) return refuse({ code: 'stale-board' });
  if (game.shared) return refuse({ code: 'already-shared' });
  return publicBoard(action, saveGame(tx, { ...game, shared: true }));
}

/** Undoes claimShare, after a post that failed. */
export function releaseShare({ tx }: Action, gameId: string): void {
  markUnshared(tx, { id: gameId });
}
