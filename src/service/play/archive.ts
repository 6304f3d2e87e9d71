// The archive, in which a member plays the solo words of the days that they missed.
import { GRACE, instantOf, parseDate, type Day } from '../../game/calendar.js';
import { privatePlace, type Game } from '../../game/game.js';
import { overEverywhereAt } from '../../history/formats/plausibility.js';
import { markRevealed, soloDeck } from '../../storage/queries/daily-words.js';
import { listDailies, listDaysEnded, saveGame } from '../../storage/queries/games.js';
import { listOwnZones } from '../../storage/queries/members.js';
import { listDayResults } from '../../storage/queries/results.js';
import { refuse } from '../../support/outcome.js';
import type { Action } from '../context.js';
import { readOthersScores } from '../history/past-words.js';
import { ownToday, privateLanguage, privateRules } from '../member/own-days.js';
import type { Refusable } from '../refusal.js';
import { settingsOf } from '../server/settings.js';
import { dealWords, openPastDeck } from './daily-words.js';
import { createGame, lastPlayedAt, listOpenAt } from './games.js';
import { guessInOwnGame, showOwnGame, type ShownOwnGame } from './own-games.js';

/** A year, even a leap one. */
const DAYS_BACK = 366;

export interface ArchiveOptions {
  date?: string;
  word?: string;
}

/** A member has had a date's word if they have had a game in either of these places. */
const placesOf = ({ caller }: Action): string[] =>
  (['archive', 'solo'] as const).map((kind) => privatePlace(caller.memberId, kind));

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

/** The latest date that is closed, and whose word the caller has not had. */
async function findMissedDay(action: Action): Promise<Refusable<{ day: Day }>> {
  const { tx, now, server } = action;
  const firstDay = server.today.day - DAYS_BACK;
  const days = placesOf(action).map((place) => listDaysEnded(tx, { serverId: server.id, place, day: firstDay }));
  const had = new Set((await Promise.all(days)).flat());
  for (let day = server.today.day - 1; day >= firstDay; day -= 1) {
    if (!had.has(day) && (await closesAt(action, day)) <= now) return { day };
  }
  return refuse({ code: 'archive-done' });
}

async function vetDate(action: Action, typed: string): Promise<Refusable<{ day: Day }>> {
  const { now, server } = action;
  const day = parseDate(typed, ownToday(action));
  const firstDay = server.today.day - DAYS_BACK;
  if (day === null) return refuse({ code: 'bad-date' });
  if (day < firstDay) return refuse({ code: 'archive-too-old', firstDay });
  if (day > Math.max(server.today.day, ownToday(action))) return refuse({ code: 'archive-future' });
  const nextAt = Math.max(await closesAt(action, day), day > server.today.day ? server.today.endsAt + GRACE : 0);
  return now < nextAt ? refuse({ code: 'archive-not-yet', nextAt }) : { day };
}

/** The caller's game of a closed date: the one that they have had, on the day or since, or else a new one. */
async function gameOf(action: Action, day: Day): Promise<Game> {
  const { tx, now, server } = action;
  const games = await Promise.all(
    placesOf(action).map((place) => listDailies(tx, { serverId: server.id, place, day })),
  );
  const [had] = games.flat().sort((a, b) => b.guesses.length - a.guesses.length);
  if (had) return had;

  const language = privateLanguage(action);
  const deck = await openPastDeck(action, soloDeck(language), day);
  const words = await dealWords(action, deck, language);
  // Nobody may now move west, and win that date with a word that is known.
  if (canBeOpenSomewhere(day, now)) markRevealed(tx, { serverId: server.id, deck: deck.name, day, revealed: 1 });
  const dictionary = settingsOf(server).dictionary ?? false;
  return createGame(action, { kind: 'archive', rules: privateRules(action), language, dictionary, words, day });
}

async function findGameMeant(action: Action, { date, word }: ArchiveOptions): Promise<Refusable<{ game: Game }>> {
  const [open = []] = await Promise.all(placesOf(action).map((place) => listOpenAt(action, place)));
  // A board that they have only looked at does not keep a member from the latest word that they missed.
  const [running] = open
    .filter(({ guesses }) => word !== undefined || guesses.length > 0)
    .sort((a, b) => lastPlayedAt(b) - lastPlayedAt(a));
  if (date === undefined && running) return { game: running };
  const chosen = await (date === undefined ? findMissedDay(action) : vetDate(action, date));
  return chosen.refusal ? chosen : { game: await gameOf(action, chosen.day) };
}

/** Shows the caller's game of a past date, or guesses in it. */
export async function playArchive(action: Action, options: ArchiveOptions): Promise<Refusable<ShownOwnGame>> {
  const found = await findGameMeant(action, options);
  if (found.refusal) return found;
  const { word } = options;
  const { game } = found;
  const own = { game, countingGameId: null };
  if (game.endedAt === null) {
    if (word !== undefined) return guessInOwnGame(action, own, word);
    // A word that comes without a date is meant for the board that its player saw last.
    return showOwnGame(action, { ...own, game: saveGame(action.tx, { ...game, openedAt: action.now }) });
  }
  if (word !== undefined) return refuse({ code: 'archive-played' });
  const [shown, others] = await Promise.all([showOwnGame(action, own), readOthersScores(action, game)]);
  return { ...shown, others, streak: null, wasPlayed: true };
}
