// What all of a member's private games have in common: the solo dailies, the archive, practice and a racer's.
import { asOf, end, privatePlace, type Game } from '../../game/game.js';
import { isArchived, isPrivate, isRaced, isScored, SOLO_KINDS } from '../../game/kinds.js';
import { unseal, type RaceView } from '../../game/race.js';
import type { GameView } from '../../game/view.js';
import type { BadgeId } from '../../history/badges.js';
import { categoriesOf } from '../../history/results.js';
import { figuresOf, type StreakFigures } from '../../history/streak.js';
import { findGame, findLastEndedGame, saveGame, type OpenGame } from '../../storage/queries/games.js';
import { findRaceOfGame } from '../../storage/queries/races.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { readBadgesOfWin } from '../history/badges.js';
import { readOthersScores } from '../history/past-words.js';
import { closeResults, openResult } from '../ledger/game-results.js';
import { readStreak } from '../ledger/streaks.js';
import { privateLanguage } from '../member/own-choices.js';
import { calendarOf } from '../member/own-days.js';
import { noteRacersGuess } from '../race/open-race.js';
import type { Refusable } from '../refusal.js';
import { latestFirst, listOpenAt, saveGuess, tryGuess } from './games.js';
import { showToCaller, type ShownGame } from './showing.js';

export interface ShownOwnGame extends ShownGame {
  /** Another game is the one that counts for its date. */
  justForFun: boolean;
  /** The caller's streak, once a game that counts is won. */
  streak: StreakFigures | null;
  /** Whether it is in the language that a command without one goes by. */
  isUsual: boolean;
  /** A guess came with the command but was not played, since it may have been meant for a game that has just ended. */
  guessHeld?: boolean;
  /** The archive was asked for a date whose word the caller has already had. */
  wasPlayed?: boolean;
  /** The badges that this guess has earned. */
  badges?: BadgeId[];
  /** The unfinished game that made way for this one. */
  displaced?: GameView;
  /** The result of a duel that this guess has ended, since its card may be out of reach. */
  final?: RaceView;
  /** How the rest of the server did on a past day's word. A loss has no score. */
  others?: (number | null)[];
  /** Which word of a tournament it is, counted from 0. */
  tournament?: { raceId: string; round: number; rounds: number };
}

/** A private game, and the game whose result counts for its date, if there is one yet. */
export type OwnGame = Pick<OpenGame, 'game' | 'countingGameId'>;

type RacersRound = Awaited<ReturnType<typeof findRaceOfGame>>;

async function roundOf({ tx, server }: Action, game: Game): Promise<RacersRound> {
  return isRaced(game) ? findRaceOfGame(tx, { serverId: server.id, gameId: game.id }) : undefined;
}

export async function showOwnGame(action: Action, own: OwnGame): Promise<ShownOwnGame> {
  return showInRound(action, own, await roundOf(action, own.game));
}

async function showInRound(
  action: Action,
  { game, countingGameId }: OwnGame,
  raced: RacersRound,
): Promise<ShownOwnGame> {
  const rounds = raced?.race.words.length ?? 1;
  const justForFun = (countingGameId ?? game.id) !== game.id;
  const [category] = categoriesOf(game.kind);
  const hasWon = game.status === 'won' && isScored(game) && !justForFun;
  const streak = hasWon && (await readStreak(action, action.caller.memberId, category));
  const isLookingBack = game.endedAt !== null && isArchived(game);
  return {
    justForFun,
    tournament: raced && rounds > 1 ? { raceId: raced.race.id, round: raced.round, rounds } : undefined,
    streak: streak ? figuresOf(streak, calendarOf(action, action.profile)) : null,
    others: isLookingBack ? await readOthersScores(action, game) : undefined,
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
  const { day } = game;
  const hasWon = await saveGuess(action, game, played.game, countingGameId);
  if (!hasWon || day === null) return showPlayed(action, { game: played.game, countingGameId });
  const [shown, badges] = await Promise.all([
    showPlayed(action, { game: played.game, countingGameId }),
    readBadgesOfWin(action, game.kind, day),
  ]);
  return { badges, ...shown };
}

/** Shows a game that has just changed, after passing that on to its race. */
async function showPlayed(action: Action, { game, countingGameId }: OwnGame): Promise<ShownOwnGame> {
  const raced = await roundOf(action, game);
  const final = raced && (await noteRacersGuess(action, raced, game));
  return {
    final,
    ...(await showInRound(action, { game: final ? unseal(game, action.now) : game, countingGameId }, raced)),
  };
}

/** The caller's private games that can still be played, the latest played first. */
export async function listOwnRunning(action: Action): Promise<OwnGame[]> {
  const places = SOLO_KINDS.map((kind) => privatePlace(action.caller.memberId, kind));
  const solos = (await Promise.all(places.map((place) => listOpenAt(action, place)))).flat();
  const isOpen = (game: Game): boolean =>
    isScored(game) ? solos.some(({ id }) => id === game.id) : asOf(game, action.now) === game;
  return action.openGames
    .filter(({ game }) => isPrivate(game) && isOpen(game))
    .sort((a, b) => latestFirst(a.game, b.game));
}

/** The caller's last board in a tournament that is on, if they have a word left to open. */
export async function showBetweenWords(action: Action): Promise<ShownOwnGame | undefined> {
  const { tx, now, caller, server } = action;
  const game = await findLastEndedGame(tx, { serverId: server.id, place: privatePlace(caller.memberId, 'race') });
  if (!game?.sealed || (game.expiresAt ?? 0) <= now) return undefined;
  const shown = await showOwnGame(action, { game, countingGameId: null });
  return shown.tournament && shown.tournament.round + 1 < shown.tournament.rounds ? shown : undefined;
}

/** Whichever of the caller's private games a button names, if it can still be played. */
async function requireOwn(action: Action, gameId: string): Promise<Refusable<OwnGame>> {
  const { tx, now, server, openGames } = action;
  const own = openGames.find(({ game }) => game.id === gameId && isPrivate(game));
  if (own) {
    const { game } = own;
    const isOpen = isRaced(game)
      ? asOf(game, now) === game
      : (await listOpenAt(action, game.place)).some(({ id }) => id === gameId);
    if (isOpen) return own;
  }
  const over = own?.game ?? (await findGame(tx, { serverId: server.id, id: gameId }));
  return refuse({ code: over && isRaced(over) ? 'race-finished' : 'stale-board' });
}

export async function guessById(action: Action, gameId: string, word: string): Promise<Refusable<ShownOwnGame>> {
  const own = await requireOwn(action, gameId);
  return own.refusal ? own : guessInOwnGame(action, own, word);
}

export async function showById(action: Action, gameId: string): Promise<Refusable<ShownOwnGame>> {
  const own = await requireOwn(action, gameId);
  return own.refusal ? own : showOwnGame(action, own);
}

/** Ends one of the caller's private games as a loss. */
export async function giveUpById(action: Action, gameId: string): Promise<Refusable<ShownOwnGame>> {
  const own = await requireOwn(action, gameId);
  if (own.refusal) return own;
  const { countingGameId } = own;
  const game = saveGame(action.tx, end(own.game, 'given-up', action.now));
  // A daily's result is normally opened by its first guess. A member who gives up before guessing has none yet, so one is
  // stored here as a loss. Otherwise they could see the word at no cost.
  if (countingGameId === null) await openResult(action, game, action.caller.memberId);
  else await closeResults(action, game);
  return showPlayed(action, { game, countingGameId });
}
