import { createHmac } from 'node:crypto';
import type { Day } from '../../game/calendar.js';
import { normalizeWord } from '../../game/letters.js';
import { findSoloMarker } from '../../storage/queries/bookkeeping.js';
import { SOLO_DECK } from '../../storage/queries/daily-words.js';
import { findGame, findLastEndedGame, soloPlace, updateGame, type Game } from '../../storage/queries/games.js';
import type { Action, Context } from '../context.js';
import { issueDailyWord } from './daily-words.js';
import { createGame, openGamesAt, playGuess, vetGuess } from './games.js';
import { refuse, type Outcome } from '../refusal.js';
import { shownToAll, shownToCaller, type Shown } from './boards.js';
import { memberStreak } from '../history/streaks.js';
import { creditSoloResult } from '../history/results.js';

export const SOLO_RULES = ['standard', 'hard'] as const;

export interface SoloOptions {
  word?: string;
  rules?: (typeof SOLO_RULES)[number];
  /** From a board's button: the guess is for this game or none. */
  gameId?: string;
}

export interface SoloShown extends Shown {
  streak: number;
  /** A guess came with the command but was not played, since it may have been meant for the game that ran out. */
  guessHeld: boolean;
}

/** Stands for "this member has had this day's solo word here", and reveals none of the three without the secret. */
export function soloMarker(secret: string, serverId: string, memberId: string, day: Day): string {
  return createHmac('sha256', secret).update(`solo:${serverId}:${memberId}:${day}`).digest('hex');
}

/** The caller's solo game for today, finished or new. */
async function todaysGame(action: Action): Promise<Outcome<{ game: Game }>> {
  const { tx, secret, caller, server } = action;
  const place = soloPlace(caller.memberId);
  const last = await findLastEndedGame(tx, { serverId: server.id, place });
  if (last?.day === server.today.day) return { game: last };
  if (await findSoloMarker(tx, { hash: soloMarker(secret, server.id, caller.memberId, server.today.day) })) {
    return refuse({ code: 'solo-spent', nextAt: server.today.endsAt });
  }
  const word = await issueDailyWord(action, SOLO_DECK);
  const dictionary = server.settings.dictionary ?? false;
  return { game: await createGame(action, { place, kind: 'solo', rules: 'standard', dictionary, word }) };
}

/** Shows the caller's solo daily, or guesses in it. */
export async function playSolo(action: Action, { word, rules, gameId }: SoloOptions): Promise<Outcome<SoloShown>> {
  const { tx, caller, server } = action;
  const { running } = await openGamesAt(action, soloPlace(caller.memberId));
  if (gameId !== undefined && gameId !== running?.id) return refuse({ code: 'stale-board' });
  const found: Outcome<{ game: Game }> = running ? { game: running } : await todaysGame(action);
  if (found.refusal) return found;

  let { game } = found;
  const guessHeld = word !== undefined && action.lapsed.some(({ guesses }) => guesses.length > 0);
  const guess = word === undefined || guessHeld ? null : normalizeWord(word);
  if (guess !== null && game.endedAt !== null) return refuse({ code: 'solo-over', nextAt: server.today.endsAt });

  const newRules = game.endedAt === null && rules !== game.rules ? rules : undefined;
  if (newRules && game.guesses.length > 0) return refuse({ code: 'solo-rules-fixed', rules: game.rules });
  const refusal = guess === null ? null : vetGuess(action, game, guess);
  if (refusal) return refuse(refusal);

  if (newRules) game = await updateGame(tx, game, { rules: newRules });
  if (guess !== null) {
    game = await playGuess(action, game, guess);
    if (game.endedAt !== null && game.day !== null) await creditSoloResult(action, game, game.day);
  }
  const streak = (await memberStreak(action, caller.memberId)).current;
  return { streak, guessHeld, ...(await shownToCaller(action, game)) };
}

/** Marks a finished solo game as shared, so that only one press of its button posts it. */
export async function claimShare(action: Action, gameId: string): Promise<Outcome<Shown>> {
  const { tx, caller, server } = action;
  const game = await findGame(tx, { serverId: server.id, id: gameId });
  if (game?.place !== soloPlace(caller.memberId) || game.endedAt === null) return refuse({ code: 'stale-board' });
  if (game.shared) return refuse({ code: 'already-shared' });
  return shownToAll(action, await updateGame(tx, game, { shared: true }));
}

/** Undoes claimShare, after a post that failed. */
export async function releaseShare({ tx }: Context, game: Game): Promise<void> {
  await updateGame(tx, game, { shared: false });
}
