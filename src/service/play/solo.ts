import { asOf, privatePlace, type Game } from '../../game/game.js';
import { isSoloKind, SOLO_BOARDS, SOLO_KINDS, type SoloKind } from '../../game/kinds.js';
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
import { privateLanguage, privateRules } from '../member/own-choices.js';
import { calendarOf, ownToday } from '../member/own-days.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { dealWords, openDeck } from './daily-words.js';
import { checkBoards } from './drawn-words.js';
import {
  choiceOf,
  countingGameOf,
  createGame,
  isForgotten,
  latestFirst,
  listOpenAt,
  placeOf,
  turnTo,
} from './games.js';
import { guessById, guessInOwnGame, showOwnGame, type OwnGame, type ShownOwnGame } from './own-games.js';
import { showToAll, type ShownGame } from './showing.js';

export const SOLO_RULES = ['standard', 'hard'] as const;

/** With the daily of one board, they fill a row of buttons. */
const MAX_OFFERED = 4;

export interface SoloOptions {
  word?: string;
  rules?: (typeof SOLO_RULES)[number];
  language?: string;
  boards?: number;
}

/** The caller's daily of a kind and a language for their own today, finished or new. */
async function todaysGame(action: Action, kind: SoloKind, language: string): Promise<Refusable<OwnGame>> {
  const { tx, caller, server, profile } = action;
  const { today } = calendarOf(action, profile);
  const member = { serverId: server.id, memberId: caller.memberId };
  const [dailies, counting, marker, deck] = await Promise.all([
    listDailies(tx, { serverId: server.id, place: privatePlace(caller.memberId, kind), day: today.day }),
    findResult(tx, { ...member, day: today.day, game: kind }),
    findMarker(tx, { hash: soloMarker(action, kind, server.id, caller.memberId, today.day) }),
    openDeck(action, soloDeck(language, kind), today.day),
  ]);
  const played = dailies.find((game) => game.language === language);
  const countingGameId = counting?.gameId ?? null;
  if (played) return { game: played, countingGameId };
  if (marker) return refuse({ code: 'solo-spent', kind, nextAt: today.endsAt });
  // The recap and the archive look among a server's members for those who can still play a word.
  if (profile.timeZone !== null) ensureMember(tx, member);
  if (deck.dealt?.revealed === 1) return refuse({ code: 'solo-revealed', kind, nextAt: today.endsAt });
  const boards = SOLO_BOARDS[kind];
  const refusal = deck.dealt ? null : checkBoards(action, { language, boards });
  if (refusal) return refuse(refusal);
  const dictionary = settingsOf(server).dictionary ?? false;
  const words = await dealWords(action, deck, language, boards);
  const game = createGame(action, { kind, rules: privateRules(action, boards), language, dictionary, words }, today);
  return { game, countingGameId };
}

/** The open game that the caller means. If they name none, that is the one in their usual language, or else their latest. */
async function runningGame(action: Action, kind: SoloKind, language?: string): Promise<Game | undefined> {
  const open = await listOpenAt(action, privatePlace(action.caller.memberId, kind));
  const inLanguage = open.find((game) => game.language === (language ?? privateLanguage(action)));
  if (inLanguage || language !== undefined) return inLanguage;
  const today = ownToday(action);
  return open.filter(({ day, guesses }) => day === today || guesses.length > 0).sort(latestFirst)[0];
}

function listOpenDailies({ now, openGames }: Action): Game[] {
  const dailies = openGames.map(({ game }) => game).filter(({ kind }) => isSoloKind(kind));
  return dailies.filter((game) => asOf(game, now) === game).sort(latestFirst);
}

/**
 * It is easy to leave `boards` out, and a guess that went to the wrong daily would be lost. So if the caller has last
 * turned to one of several boards, they are asked, unless no other daily is left for them. If they name a language, only
 * its dailies are considered.
 */
async function guessWithoutBoards(
  action: Action,
  word: string,
  language?: string,
): Promise<Refusable<ShownOwnGame> | null> {
  const { tx, caller, server } = action;
  const isInLanguage = (game: { language: string | null }): boolean =>
    language === undefined || game.language === language;
  const open = listOpenDailies(action).filter(isInLanguage);
  const [latest, another] = open;
  if (!latest || latest.kind === 'solo') return null;
  const solo = await findResult(tx, {
    serverId: server.id,
    memberId: caller.memberId,
    day: ownToday(action),
    game: 'solo',
  });
  if (solo && isInLanguage(solo) && !another) return guessById(action, latest.id, word);
  const games = open.filter(({ kind }) => kind !== 'solo').slice(0, MAX_OFFERED);
  return refuse({ code: 'which-daily', word, language, games: games.map(choiceOf) });
}

/** Shows one of the caller's solo dailies, or guesses in it. */
export async function playSolo(action: Action, options: SoloOptions): Promise<Refusable<ShownOwnGame>> {
  const { tx, profile } = action;
  const { word, rules, boards, language = privateLanguage(action) } = options;
  const isUnnamed = word !== undefined && (boards ?? rules) === undefined;
  const elsewhere = isUnnamed && (await guessWithoutBoards(action, word, options.language));
  if (elsewhere) return elsewhere;

  const kind = SOLO_KINDS.find((each) => SOLO_BOARDS[each] === boards) ?? 'solo';
  if (kind !== 'solo' && rules === 'hard') return refuse({ code: 'hard-needs-one-board' });
  const calendar = calendarOf(action, profile);
  const running = await runningGame(action, kind, options.language);
  const found: Refusable<OwnGame> = running
    ? { game: running, countingGameId: countingGameOf(action, running) }
    : await todaysGame(action, kind, language);
  if (found.refusal) return found;

  const isOver = found.game.endedAt !== null;
  // A word that was meant for a game that has just run out is not spent on today's.
  const mayBeMeant = (game: Game): boolean => game.guesses.length > 0 && !isForgotten(game, action.now);
  const guessHeld = word !== undefined && action.lapsed.some(mayBeMeant);
  const guess = guessHeld ? undefined : word;
  if (guess !== undefined && isOver) return refuse({ code: 'solo-over', kind, nextAt: calendar.today.endsAt });
  const newRules = !isOver && rules !== found.game.rules ? rules : undefined;
  if (newRules && found.game.guesses.length > 0) return refuse({ code: 'solo-rules-fixed', rules: found.game.rules });
  const game = newRules ? { ...found.game, rules: newRules } : found.game;

  if (guess !== undefined) return guessInOwnGame(action, { ...found, game }, guess);
  if (running && listOpenDailies(action)[0] !== running) turnTo(action, game);
  else if (newRules) saveGame(tx, game);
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
  if (!game || !isSoloKind(game.kind) || game.place !== placeOf(game, caller) || game.endedAt === null)
    return refuse({ code: 'stale-board' });
  if (game.shared) return refuse({ code: 'already-shared' });
  const day = game.day ?? server.today.day;
  const [liveChannelId, counting] = await Promise.all([
    findLiveChannel(action, day),
    findResult(tx, { serverId: server.id, memberId: caller.memberId, day, game: 'solo' }),
  ]);
  // The card has only the games of one board that count.
  const cardChannelId = counting?.gameId === game.id ? liveChannelId : null;
  if (cardChannelId !== null) touchCards(tx, { serverId: server.id, day });
  return { cardChannelId, ...showToAll(action, saveGame(tx, { ...game, shared: true })) };
}

/** Undoes claimShare, after a post that failed. */
export function releaseShare({ tx }: Action, gameId: string): void {
  saveShared(tx, { id: gameId, shared: 0 });
}
