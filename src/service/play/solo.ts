import type { Day, ServerDay } from '../../game/calendar.js';
import { privatePlace, type Game } from '../../game/game.js';
import { findMarker } from '../../storage/queries/bookkeeping.js';
import { soloDeck } from '../../storage/queries/daily-words.js';
import { findGame, listDailies, saveGame, saveShared } from '../../storage/queries/games.js';
import { touchCards } from '../../storage/queries/jobs.js';
import { ensureMember } from '../../storage/queries/members.js';
import { findResult } from '../../storage/queries/results.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { soloMarker } from '../hashes.js';
import { findLiveChannel } from '../jobs/day-cards.js';
import { calendarOf, privateLanguage, privateRules } from '../member/own-days.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { dealWord, openDeck } from './daily-words.js';
import { countingGameOf, createGame, isForgotten, lastPlayedAt, listOpenAt } from './games.js';
import { guessInOwnGame, showOwnGame, type OwnGame, type ShownOwnGame } from './own-games.js';
import { showToAll, type ShownGame } from './showing.js';

export const SOLO_RULES = ['standard', 'hard'] as const;

export interface SoloOptions {
  word?: string;
  rules?: (typeof SOLO_RULES)[number];
  language?: string;
}

/** The caller's solo game in a language for their own today, finished or new. */
async function todaysGame(action: Action, today: ServerDay, language: string): Promise<Refusable<OwnGame>> {
  const { tx, caller, server, profile } = action;
  const member = { serverId: server.id, memberId: caller.memberId };
  const [dailies, counting, marker, deck] = await Promise.all([
    listDailies(tx, { serverId: server.id, place: privatePlace(caller.memberId, 'solo'), day: today.day }),
    findResult(tx, { ...member, day: today.day, game: 'solo' }),
    findMarker(tx, { hash: soloMarker(action, server.id, caller.memberId, today.day) }),
    openDeck(action, soloDeck(language), today.day),
  ]);
  const played = dailies.find((game) => game.language === language);
  const countingGameId = counting?.gameId ?? null;
  if (played) return { game: played, countingGameId };
  if (marker) return refuse({ code: 'solo-spent', nextAt: today.endsAt });
  // The recap looks among a server's members for those who can still play a word.
  if (profile.timeZone !== null) ensureMember(tx, member);
  if (deck.dealt?.revealed === 1) return refuse({ code: 'solo-revealed', nextAt: today.endsAt });
  const dictionary = settingsOf(server).dictionary ?? false;
  const word = await dealWord(action, deck, language);
  const game = createGame(action, { kind: 'solo', rules: privateRules(action), language, dictionary, word }, today);
  return { game, countingGameId };
}

/** The open game that the caller means. If they name none, that is the one in their usual language, or else their latest. */
async function runningGame(action: Action, { language }: SoloOptions, today: Day): Promise<Game | undefined> {
  const open = await listOpenAt(action, privatePlace(action.caller.memberId, 'solo'));
  const inLanguage = open.find((game) => game.language === (language ?? privateLanguage(action)));
  if (inLanguage || language !== undefined) return inLanguage;
  const alive = open.filter(({ day, guesses }) => day === today || guesses.length > 0);
  return alive.sort((a, b) => lastPlayedAt(b) - lastPlayedAt(a))[0];
}

/** Shows the caller's solo daily, or guesses in it. */
export async function playSolo(action: Action, options: SoloOptions): Promise<Refusable<ShownOwnGame>> {
  const { tx, profile } = action;
  const { word, rules, language = privateLanguage(action) } = options;
  const calendar = calendarOf(action, profile);
  const running = await runningGame(action, options, calendar.today.day);
  const found: Refusable<OwnGame> = running
    ? { game: running, countingGameId: countingGameOf(action, running) }
    : await todaysGame(action, calendar.today, language);
  if (found.refusal) return found;

  const isOver = found.game.endedAt !== null;
  // A word that was meant for a game that has just run out is not spent on today's.
  const mayBeMeant = (game: Game): boolean => game.guesses.length > 0 && !isForgotten(game, action.now);
  const guessHeld = word !== undefined && action.lapsed.some(mayBeMeant);
  const guess = guessHeld ? undefined : word;
  if (guess !== undefined && isOver) return refuse({ code: 'solo-over', nextAt: calendar.today.endsAt });
  const newRules = !isOver && rules !== found.game.rules ? rules : undefined;
  if (newRules && found.game.guesses.length > 0) return refuse({ code: 'solo-rules-fixed', rules: found.game.rules });
  const game = newRules ? { ...found.game, rules: newRules } : found.game;

  if (guess !== undefined) return guessInOwnGame(action, { ...found, game }, guess);
  if (newRules) saveGame(tx, game);
  return { guessHeld, ...(await showOwnGame(action, { ...found, game })) };
}

/**
 * Marks a finished solo game as shared, so that only one press of its button posts it. With `cardChannelId`, the live
 * card there shows it instead.
 */
export async function claimShare(
  action: Action,
  gameId: string,
): Promise<Refusable<ShownGame & { cardChannelId: string | null }>> {
  const { tx, caller, server } = action;
  const game = await findGame(tx, { serverId: server.id, id: gameId });
  if (game?.place !== privatePlace(caller.memberId, 'solo') || game.endedAt === null)
    return refuse({ code: 'stale-board' });
  if (game.shared) return refuse({ code: 'already-shared' });
  const day = game.day ?? server.today.day;
  const [liveChannelId, counting] = await Promise.all([
    findLiveChannel(action, day),
    findResult(tx, { serverId: server.id, memberId: caller.memberId, day, game: 'solo' }),
  ]);
  // The card has only the games that count.
  const cardChannelId = counting?.gameId === game.id ? liveChannelId : null;
  if (cardChannelId !== null) touchCards(tx, { serverId: server.id, day });
  return { cardChannelId, ...showToAll(action, saveGame(tx, { ...game, shared: true })) };
}

/** Undoes claimShare, after a post that failed. */
export function releaseShare({ tx }: Action, gameId: string): void {
  saveShared(tx, { id: gameId, shared: 0 });
}
