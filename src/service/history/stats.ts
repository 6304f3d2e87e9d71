import { lastDayOfWeek, type Day } from '../../game/calendar.js';
import { privatePlace } from '../../game/game.js';
import type { Style } from '../../game/view.js';
import { headToHead, type HeadToHead } from '../../history/contests.js';
import { boardsOf, GAMES, isDecided, MAIN_BOARD, wonDaysOf } from '../../history/results.js';
import { missedDays, streakOf } from '../../history/streak.js';
import type { Tally } from '../../history/tallies.js';
import { listMemberResults } from '../../storage/queries/results.js';
import { findPreferences } from '../../storage/queries/members.js';
import type { Action } from '../context.js';
import { calendarOf, type Calendar } from '../member/own-days.js';
import { privateStyle } from '../member/preferences.js';
import { openGamesAt } from '../play/games.js';
import { raceRecord, racesHeadToHead, racesOf, type RaceRecord } from './races.js';
import { figuresOf, type StreakFigures } from './streaks.js';

const CALENDAR_WEEKS = 5;

export type DayResult = 'won' | 'broke-streak' | 'frozen' | 'lost' | 'unplayed';

export interface Stats {
  memberId: string;
  board: string;
  style: Style;
  streak: StreakFigures;
  /** The board's games, and on the main board any others that the member plays. */
  tallies: Tally[];
  /** Null on one game's board. */
  races: RaceRecord | null;
  /** From a Monday up to today. */
  calendar: { day: Day; result: DayResult }[];
}

function buildCalendar(days: Calendar, won: Set<Day>, played: Set<Day>): Stats['calendar'] {
  const { today } = days;
  const missed = missedDays([...won], today.day, days);
  const resultOf = (day: Day): DayResult =>
    won.has(day) ? 'won' : (missed.get(day) ?? (played.has(day) ? 'lost' : 'unplayed'));
  const first = lastDayOfWeek(today.day) - 7 * CALENDAR_WEEKS + 1;
  return Array.from({ length: today.day - first + 1 }, (_, n) => ({ day: first + n, result: resultOf(first + n) }));
}

export async function readStats(action: Action, memberId: string, board: string): Promise<Stats> {
  const { tx, now, caller, server } = action;
  for (const place of [privatePlace(caller.memberId, 'solo'), caller.channelId]) await openGamesAt(action, place);
  const [all, ownDays, races] = await Promise.all([
    listMemberResults(tx, { serverId: server.id, memberId }),
    findPreferences(tx, { memberId }),
    racesOf(action, server.id, memberId),
  ]);
  const days = calendarOf(action, ownDays);
  const results = all.filter((result) => isDecided(result, now)).sort((a, b) => a.day - b.day);
  const tallyOf = (game: string): Tally => ({ game, results: results.filter((result) => result.game === game) });
  const outside = GAMES.filter((game) => game !== 'solo' && results.some((result) => result.game === game));

  const won = wonDaysOf(results, board);
  const played = results.flatMap(({ day, game }) => (boardsOf(game).includes(board) ? day : []));
  return {
    memberId,
    board,
    style: privateStyle(action),
    streak: figuresOf(streakOf(won, days), days),
    tallies: (board === MAIN_BOARD ? ['solo', 'channel', ...outside] : [board]).map(tallyOf),
    races: board === MAIN_BOARD ? raceRecord(races) : null,
    calendar: buildCalendar(days, new Set(won), new Set(played)),
  };
}

export interface Versus {
  memberIds: [own: string, rival: string];
  games: (HeadToHead & { game: string })[];
}

export async function readVersus(action: Action, rivalId: string): Promise<Versus> {
  const { tx, now, caller, server } = action;
  const [own, theirs, ownRaces, theirRaces] = await Promise.all([
    listMemberResults(tx, { serverId: server.id, memberId: caller.memberId }),
    listMemberResults(tx, { serverId: server.id, memberId: rivalId }),
    racesOf(action, server.id, caller.memberId),
    racesOf(action, server.id, rivalId),
  ]);
  const records = headToHead(own, theirs, now);
  const games = GAMES.flatMap((game) => {
    const record = records.get(game);
    return record ? { game, ...record } : [];
  });
  const raced = racesHeadToHead(ownRaces, theirRaces);
  return { memberIds: [caller.memberId, rivalId], games: raced ? [...games, { game: 'race', ...raced }] : games };
}
