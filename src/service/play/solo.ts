import type { ServerDay } from '../../game/calendar.js';
import { privatePlace, type Game } from '../../game/game.js';
import { refuse } from '../../outcome.js';
import { findSoloMarker } from '../../storage/queries/bookkeeping.js';
import { SOLO_DECK } from '../../storage/queries/daily-words.js';
import { findDaily, findGame, markUnshared, saveGame } from '../../storage/queries/games.js';
import { touchCards } from '../../storage/queries/cards.js';
import { ensureMember } from '../../storage/queries/members.js';
import type { Action } from '../context.js';
import { soloMarker } from '../hashes.js';
import { calendarOf } from '../member/own-days.js';
import { findLiveChannel } from '../server/cards.js';
import { figuresOf, memberStreak, type StreakFigures } from '../history/streaks.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { callersBoard, publicBoard, type Board } from './boards.js';
import { openDeck, dealWord } from './daily-words.js';
import { createGame, openGamesAt, saveGuess, tryGuess } from './games.js';

export const SOLO_RULES = ['standard', 'hard'] as const;

export interface SoloOptions {
  word?: string;
  rules?: (typeof SOLO_RULES)[number];
  /** From a board's button: the guess is for this game or none. */
  gameId?: string;
}

export interface SoloBoard extends Board {
  /** The caller's streak, once the game is won. */
  streak: StreakFigures | null;
  /** A guess came with the command but was not played, since it may have been meant for the game that ran out. */
  guessHeld: boolean;
}

/** The caller's solo game for their own today, finished or new. */
async function todaysGame(action: Action, today: ServerDay): Promise<Refusable<{ game: Game }>> {
  const { tx, caller, server, profile } = action;
  const { memberId } = caller;
  const [played, marker, deck] = await Promise.all([
    findDaily(tx, { serverId: server.id, place: privatePlace(memberId, 'solo'), day: today.day }),
    findSoloMarker(tx, { hash: soloMarker(action, server.id, memberId, today.day) }),
    openDeck(action, SOLO_DECK, today.day),
  ]);
  if (played) return { game: played };
  if (marker) return refuse({ code: 'solo-spent', nextAt: today.endsAt });
  // The recap looks among a server's members for those who can still play a word.
  if (profile.timeZone !== null) ensureMember(tx, { serverId: server.id, memberId });
  if (deck.dealt?.revealed === 1) return refuse({ code: 'solo-revealed', nextAt: today.endsAt });
  const dictionary = settingsOf(server).dictionary ?? false;
  const word = await dealWord(action, deck);
  return { game: createGame(action, { kind: 'solo', rules: 'standard', dictionary, word }, today) };
}

/** Shows the caller's solo daily, or guesses in it. */
export async function playSolo(action: Action, { word, rules, gameId }: SoloOptions): Promise<Refusable<SoloBoard>> {
  const { tx, caller, profile } = action;
  if (profile.barred) return refuse({ code: 'barred' });
  const { memberId } = caller;
  const calendar = calendarOf(action, profile);
  const { running } = await openGamesAt(action, privatePlace(memberId, 'solo'));
  if (gameId !== undefined && gameId !== running?.id) return refuse({ code: 'stale-board' });
  const found: Refusable<{ game: Game }> = running ? { game: running } : await todaysGame(action, calendar.today);
  if (found.refusal) return found;

  const isOver = found.game.endedAt !== null;
  const guessHeld = word !== undefined && action.lapsed.some(({ guesses }) => guesses.length > 0);
  const guess = guessHeld ? undefined : word;
  if (guess !== undefined && isOver) return refuse({ code: 'solo-over', nextAt: calendar.today.endsAt });
  const newRules = !isOver && rules !== found.game.rules ? rules : undefined;
  if (newRules && found.game.guesses.length > 0) return refuse({ code: 'solo-rules-fixed', rules: found.game.rules });
  const game = newRules ? { ...found.game, rules: newRules } : found.game;

  if (guess === undefined) {
    if (newRules) saveGame(tx, game);
    const streak = game.status === 'won' ? await memberStreak(action, memberId) : null;
    return { streak, guessHeld, ...callersBoard(action, game) };
  }
  const played = tryGuess(action, game, guess);
  if (played.refusal) return played;
  const streak = (await saveGuess(action, game, played.game)).get(memberId);
  return { streak: streak ? figuresOf(streak, calendar) : null, guessHeld, ...callersBoard(action, played.game) };
}

/** Marks a finished solo game as shared, so that only one press of its button posts it. With `cardChannelId`, the live card there shows it instead. */
export async function claimShare(
  action: Action,
  gameId: string,
): Promise<Refusable<Board & { cardChannelId: string | null }>> {
  const { tx, caller, server, profile } = action;
  if (profile.barred) return refuse({ code: 'barred' });
  const game = await findGame(tx, { serverId: server.id, id: gameId });
  if (game?.place !== privatePlace(caller.memberId, 'solo') || game.endedAt === null)
    return refuse({ code: 'stale-board' });
  if (game.shared) return refuse({ code: 'already-shared' });
  const day = game.day ?? server.today.day;
  const cardChannelId = await findLiveChannel(action, day);
  if (cardChannelId !== null) touchCards(tx, { serverId: server.id, day });
  return { cardChannelId, ...publicBoard(action, saveGame(tx, { ...game, shared: true })) };
}

/** Undoes claimShare, after a post that failed. */
export function releaseShare({ tx }: Action, gameId: string): void {
  markUnshared(tx, { id: gameId });
}
