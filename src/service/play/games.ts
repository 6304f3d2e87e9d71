import { FULL_DAY, GRACE, MINUTE, type ServerDay } from '../../game/calendar.js';
import { asOf, newGame, privatePlace, type Game } from '../../game/game.js';
import { isPrivate, traitsOf } from '../../game/kinds.js';
import { play } from '../../game/play.js';
import { insertGame, insertPlayer, markExpired, saveGame, saveMiss } from '../../storage/queries/games.js';
import { refuse } from '../../support/outcome.js';
import type { Action, Caller } from '../context.js';
import { closeResults, openResult } from '../ledger/game-results.js';
import { awardPoints } from '../ledger/points.js';
import type { GameChoice, Refusable } from '../refusal.js';
import { wordsOf } from '../server/words.js';

type NewGame = Pick<Game, 'kind' | 'rules' | 'language' | 'dictionary' | 'words'> & Partial<Pick<Game, 'clue' | 'day'>>;

/** Where the caller plays a kind of game. */
export function placeOf(game: Pick<Game, 'kind'>, caller: Caller): string {
  return isPrivate(game) ? privatePlace(caller.memberId, game.kind) : caller.channelId;
}

/** The date and the expiry that a kind of game has if it starts on a day. */
export function datesOf(game: Pick<Game, 'kind'>, today: ServerDay): Pick<Game, 'day' | 'expiresAt'> {
  const { source, expiry } = traitsOf(game);
  return { day: source === 'deck' ? today.day : null, expiresAt: expiry === 'day' ? today.endsAt + GRACE : null };
}

/** A daily is of the server's day, unless it is given another. */
export function createGame({ tx, now, caller, server }: Action, chosen: NewGame, today = server.today): Game {
  const game = newGame({
    id: caller.interactionId,
    serverId: server.id,
    place: placeOf(chosen, caller),
    starterId: caller.memberId,
    openedAt: now,
    ...datesOf(chosen, today),
    ...chosen,
  });
  insertGame(tx, game);
  insertPlayer(tx, { gameId: game.id, memberId: caller.memberId });
  return game;
}

/** The open games in one of the caller's places, after ending any that is out of time. */
export async function listOpenAt(action: Action, place: string): Promise<Game[]> {
  const open: Game[] = [];
  for (const stored of action.openGames) {
    if (stored.game.place !== place || traitsOf(stored.game).expiry === 'race') continue;
    const game = asOf(
      stored.soloWordRevealed
        ? { ...stored.game, expiresAt: Math.min(stored.game.expiresAt ?? 0, action.now) }
        : stored.game,
      action.now,
    );
    if (game.endedAt === null) open.push(game);
    else if (await markExpired(action.tx, { id: game.id, endedAt: game.endedAt })) {
      awardPoints(action, game);
      action.lapsed.push(game);
    }
  }
  return open;
}

/** A place's running game, and the daily that it has set aside. */
export interface OpenGames {
  running?: Game;
  paused?: Game;
}

export async function openGamesAt(action: Action, place: string): Promise<OpenGames> {
  const open = await listOpenAt(action, place);
  return {
    running: open.find(({ status }) => status === 'running'),
    paused: open.find(({ status }) => status === 'paused'),
  };
}

/** The game whose result counts for the caller on an open game's day, if they have guessed in one of its kind. */
export function countingGameOf({ openGames }: Action, game: Game): string | null {
  return openGames.find((open) => open.game.id === game.id)?.countingGameId ?? null;
}

/** For this long, a member may not yet have seen that a game has ended. */
export const JUST_ENDED_MS = 5 * MINUTE;

/** When a game was last opened or guessed in. */
export function lastPlayedAt({ openedAt, guesses }: Game): number {
  return Math.max(openedAt, guesses.at(-1)?.guessedAt ?? 0);
}

export const latestFirst = (a: Game, b: Game): number => lastPlayedAt(b) - lastPlayedAt(a);

/** A word that names no game is meant for the one that its player turned to last. */
export function turnTo({ tx, now }: Action, game: Game): Game {
  return saveGame(tx, { ...game, openedAt: now });
}

/** A private game that has had no guess for a day is not what its player has in mind when they type a word. */
export function isForgotten(game: Game, now: number): boolean {
  return now - lastPlayedAt(game) >= FULL_DAY;
}

export const choiceOf = ({ id, kind, language, day }: Game): GameChoice => ({ id, kind, language, day });

/** The game after the caller's guess. A word that they could mend comes back with its refusal. */
export function tryGuess(action: Action, game: Game, word: string): Refusable<{ game: Game }> {
  const played = play(
    game,
    { word, memberId: action.caller.memberId, guessedAt: action.now },
    wordsOf(action, game.language),
  );
  if (!played.refusal || played.refusal.code === 'own-challenge') return played;
  return refuse({
    ...played.refusal,
    retry: { game: { id: game.id, kind: game.kind }, word: played.refusal.code === 'slur' ? '' : word },
  });
}

/** Stores the caller's guess, with all that follows from it. Resolves to whether it won anybody's result. */
export async function saveGuess(
  action: Action,
  before: Game,
  after: Game,
  countingGameId: string | null,
): Promise<boolean> {
  const { tx, caller } = action;
  const { memberId } = caller;
  (after.endedAt === null ? saveMiss : saveGame)(tx, after);
  if (!before.guesses.some((guess) => guess.memberId === memberId)) {
    if (memberId !== before.starterId) insertPlayer(tx, { gameId: before.id, memberId });
    if (countingGameId === null) await openResult(action, before, memberId);
  }
  return after.endedAt !== null && (await closeResults(action, after)).some(({ won }) => won);
}
