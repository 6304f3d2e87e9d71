// What all of a member's private games have in common: solo, practice and a racer's.
import { asOf } from '../../game/game.js';
import { isPrivate, isRaced, isScored } from '../../game/kinds.js';
import { unseal, type RaceView } from '../../game/race.js';
import type { GameView } from '../../game/view.js';
import { figuresOf, type StreakFigures } from '../../history/streak.js';
import { findGame, type OpenGame } from '../../storage/queries/games.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { readStreak } from '../ledger/streaks.js';
import { calendarOf, privateLanguage } from '../member/own-days.js';
import { noteRacersGuess } from '../race/open-race.js';
import type { Refusable } from '../refusal.js';
import { listOpenAt, saveGuess, tryGuess } from './games.js';
import { showToCaller, type ShownGame } from './showing.js';

export interface ShownOwnGame extends ShownGame {
  /** Another game is the one that counts for its date. */
  justForFun: boolean;
  /** The caller's streak, once a game that counts is won. */
  streak: StreakFigures | null;
  /** Whether it is in the language that a command without one goes by. */
  isUsual: boolean;
  /** A guess came with the command but was not played, since it may have been meant for the game that ran out. */
  guessHeld?: boolean;
  /** The unfinished game that made way for this one. */
  displaced?: GameView;
  /** The result of a duel that this guess has ended, since its card may be out of reach. */
  final?: RaceView;
}

/** A private game, and the game whose result counts for its date, if there is one yet. */
export type OwnGame = Pick<OpenGame, 'game' | 'countingGameId'>;

export async function showOwnGame(action: Action, { game, countingGameId }: OwnGame): Promise<ShownOwnGame> {
  const justForFun = (countingGameId ?? game.id) !== game.id;
  const streak =
    game.status === 'won' && isScored(game) && !justForFun && (await readStreak(action, action.caller.memberId));
  return {
    justForFun,
    streak: streak ? figuresOf(streak, calendarOf(action, action.profile)) : null,
    isUsual: game.language === privateLanguage(action),
    ...showToCaller(action, game),
  };
}

export async function guessInOwnGame(
  action: Action,
  { game, countingGameId }: OwnGame,
  word: string,
): Promise<Refusable<ShownOwnGame>> {
  const played = tryGuess(action, game, word);
  if (played.refusal) return played;
  await saveGuess(action, game, played.game, countingGameId);
  const final = isRaced(game) ? await noteRacersGuess(action, played.game) : undefined;
  return {
    final,
    ...(await showOwnGame(action, { game: final ? unseal(played.game, action.now) : played.game, countingGameId })),
  };
}

/** Guesses in whichever of the caller's private games a button names. */
export async function guessById(action: Action, gameId: string, word: string): Promise<Refusable<ShownOwnGame>> {
  const { tx, now, server, openGames } = action;
  const own = openGames.find(({ game }) => game.id === gameId && isPrivate(game));
  if (own) {
    const { game } = own;
    const isOpen = isRaced(game)
      ? asOf(game, now) === game
      : (await listOpenAt(action, game.place)).some(({ id }) => id === gameId);
    if (isOpen) return guessInOwnGame(action, own, word);
  }
  const over = own?.game ?? (await findGame(tx, { serverId: server.id, id: gameId }));
  return refuse({ code: over && isRaced(over) ? 'race-finished' : 'stale-board' });
}
