// The archive, in which a member plays the solo words of the days that they missed.
import { GRACE, instantOf, isoDate, parseDate, type Day } from '../../game/calendar.js';
import { privatePlace, type Game, type Hidden } from '../../game/game.js';
import { overEverywhereAt } from '../../history/formats/plausibility.js';
import { archiveDeck, findDailyWord, markRevealed, soloDeck } from '../../storage/queries/daily-words.js';
import { discardGame, findLastEndedGame, listDailies, listDaysEnded, splitWords } from '../../storage/queries/games.js';
import { listOwnZones } from '../../storage/queries/members.js';
import { listDayResults } from '../../storage/queries/results.js';
import { refuse } from '../../support/outcome.js';
import type { Action, Caller, Context } from '../context.js';
import { readOthersScores } from '../history/past-words.js';
import { privateLanguage, privateRules } from '../member/own-choices.js';
import { ownToday } from '../member/own-days.js';
import type { Refusable } from '../refusal.js';
import { findToday } from '../server/servers.js';
import { settingsOf } from '../server/settings.js';
import { dealWords, openDeck } from './daily-words.js';
import { createGame, JUST_ENDED_MS, lastPlayedAt, latestFirst, listOpenAt, turnTo } from './games.js';
import { guessInOwnGame, showOwnGame, type ShownOwnGame } from './own-games.js';

/** A year, even a leap one. */
const DAYS_BACK = 366;

export interface ArchiveOptions {
  date?: string;
  word?: string;
}

/** A member has had a date's word if they have had a game in either of these places. */
const placesOf = (memberId: string): string[] => [privatePlace(memberId, 'archive'), privatePlace(memberId, 'solo')];

const canBeOpenSomewhere = (day: Day, now: number): boolean => now < overEverywhereAt(day) + GRACE;

/** When a date's grace hour ends for the last member of the server, or any earlier instant if that has passed. */
async function closesAt({ tx, now, server, profile }: Action, day: Day): Promise<number> {
  const { today } = server;
  const inServer = day < today.day - 1 ? 0 : (day < today.day ? today.startsAt : today.endsAt) + GRACE;
  if (!canBeOpenSomewhere(day, now)) return inServer;
  const key = { serverId: server.id };
  const [zones, results] = await Promise.all([listOwnZones(tx, key), listDayResults(tx, { day, ...key })]);
  const ends = [
    ...[...zones, profile.timeZone].map((zone) => (zone === null ? 0 : instantOf(day + 1, 0, zone) + GRACE)),
    // A game keeps the time that it began with, even if its player has since changed zones.
    ...results.map(({ game, openUntil }) => (game === 'solo' ? (openUntil ?? 0) : 0)),
  ];
  return ends.reduce((latest, end) => Math.max(latest, end), inServer);
}

/** The dates of the last year whose word the member has not had, the latest first. The first few may not be closed yet. */
async function listMissedDays({ tx }: Context, { serverId, memberId }: Caller, today: Day): Promise<Day[]> {
  const days = placesOf(memberId).map((place) => listDaysEnded(tx, { serverId, place, day: today - DAYS_BACK }));
  const had = new Set((await Promise.all(days)).flat());
  return Array.from({ length: DAYS_BACK }, (_, ago) => today - 1 - ago).filter((each) => !had.has(each));
}

export async function suggestDates(context: Context, caller: Caller, typed: string): Promise<string[]> {
  const today = await findToday(context, caller.serverId);
  const missed = today === undefined ? [] : await listMissedDays(context, caller, today);
  return missed.map(isoDate).filter((date) => date.includes(typed.trim()));
}

async function findMissedDay(action: Action): Promise<Refusable<{ day: Day }>> {
  for (const day of await listMissedDays(action, action.caller, action.server.today.day)) {
    if ((await closesAt(action, day)) <= action.now) return { day };
  }
  return refuse({ code: 'archive-done' });
}

async function vetDate(action: Action, typed: string): Promise<Refusable<{ day: Day }>> {
  const { now, server } = action;
  const day = parseDate(typed, ownToday(action));
  const firstDay = server.today.day - DAYS_BACK;
  if (day === null) return refuse({ code: 'archive-bad-date', example: server.today.day - 7 });
  if (day < firstDay) return refuse({ code: 'archive-too-old', firstDay });
  if (day > Math.max(server.today.day, ownToday(action))) return refuse({ code: 'archive-future' });
  const nextAt = Math.max(await closesAt(action, day), day > server.today.day ? server.today.endsAt + GRACE : 0);
  return now < nextAt ? refuse({ code: 'archive-not-yet', nextAt }) : { day };
}

/** A date's solo word. If nobody opened that on its day, the archive deals one of its own. */
async function wordsOfDate(action: Action, day: Day, language: string): Promise<Hidden> {
  const { tx, now, server } = action;
  const solo = { serverId: server.id, deck: soloDeck(language), day };
  const [dealtLater, dealtOnTheDay] = await Promise.all([
    findDailyWord(tx, { ...solo, deck: archiveDeck(language) }),
    findDailyWord(tx, solo),
  ]);
  if (dealtLater) return splitWords(dealtLater.words);
  if (!dealtOnTheDay) return dealWords(action, await openDeck(action, archiveDeck(language), day), language);
  // The archive is about to give this word away. Marking it as revealed keeps a member from switching to a time zone where
  // it is still that date, and winning the solo daily with a word that they know.
  if (canBeOpenSomewhere(day, now)) markRevealed(tx, { revealed: 1, ...solo });
  return splitWords(dealtOnTheDay.words);
}

/** The caller's game of a closed date: the one that they have had, on the day or since, or else a new one. */
async function gameOf(action: Action, day: Day, open: readonly Game[]): Promise<Game> {
  const { tx, caller, server } = action;
  const { memberId } = caller;
  const games = await Promise.all(
    placesOf(memberId).map((place) => listDailies(tx, { serverId: server.id, place, day })),
  );
  const [had] = games.flat().sort((a, b) => b.guesses.length - a.guesses.length);
  if (had) return had;

  // Every action reads a member's open games, so the boards that they only looked at must not pile up.
  for (const { id, guesses } of open) if (guesses.length === 0) discardGame(tx, id, memberId);
  const language = privateLanguage(action);
  const words = await wordsOfDate(action, day, language);
  const dictionary = settingsOf(server).dictionary ?? false;
  return createGame(action, { kind: 'archive', rules: privateRules(action), language, dictionary, words, day });
}

async function findGameMeant(action: Action, { date, word }: ArchiveOptions): Promise<Refusable<{ game: Game }>> {
  // Listing the solo games ends any that has run out of time, whose word the caller has then had.
  const [open = []] = await Promise.all(placesOf(action.caller.memberId).map((place) => listOpenAt(action, place)));
  // A board that they have only looked at does not keep a member from the latest word that they missed.
  const [running] = open.filter(({ guesses }) => word !== undefined || guesses.length > 0).sort(latestFirst);
  if (date === undefined && running) return { game: running };
  const chosen = await (date === undefined ? findMissedDay(action) : vetDate(action, date));
  return chosen.refusal ? chosen : { game: await gameOf(action, chosen.day, open) };
}

/** Whether the caller has just finished another archive game, and has not seen this one since. */
async function isOneTooMany({ tx, now, caller, server }: Action, game: Game): Promise<boolean> {
  const last = await findLastEndedGame(tx, { serverId: server.id, place: game.place });
  const endedAt = last?.endedAt ?? -Infinity;
  return now - endedAt < JUST_ENDED_MS && (game.id === caller.interactionId || lastPlayedAt(game) < endedAt);
}

/** Shows the caller's game of a past date, or guesses in it. */
export async function playArchive(action: Action, options: ArchiveOptions): Promise<Refusable<ShownOwnGame>> {
  const found = await findGameMeant(action, options);
  if (found.refusal) return found;
  const { date, word } = options;
  const { game } = found;
  if (game.endedAt !== null) {
    if (word !== undefined) return refuse({ code: 'archive-played' });
    const shown = await showOwnGame(action, { game, countingGameId: null });
    return { ...shown, others: shown.others ?? (await readOthersScores(action, game)), streak: null, wasPlayed: true };
  }
  const guessHeld = word !== undefined && date === undefined && (await isOneTooMany(action, game));
  if (word !== undefined && !guessHeld) return guessInOwnGame(action, { game, countingGameId: null }, word);
  return { guessHeld, ...(await showOwnGame(action, { game: turnTo(action, game), countingGameId: null })) };
}
