import { lastDayOfWeek, type Day } from '../../game/calendar.js';
import { privatePlace } from '../../game/game.js';
import type { Style } from '../../game/view.js';
import { headToHead, meetingsOf, type HeadToHead, type Meeting } from '../../history/contests.js';
import { ALL_WORDLES, categoriesOf, finishedBy, GAMES, wonDaysOf } from '../../history/results.js';
import { figuresOf, missedDays, type StreakFigures } from '../../history/streak.js';
import { bestOfDays, type Tally } from '../../history/tallies.js';
import { listServersOf } from '../../storage/queries/member-data.js';
import { findPreferences } from '../../storage/queries/members.js';
import { listMemberResults } from '../../storage/queries/results.js';
import { groupBy } from '../../support/group-by.js';
import type { Action } from '../context.js';
import { readStreak } from '../ledger/streaks.js';
import { privateStyle } from '../member/own-choices.js';
import { calendarOf, type Calendar } from '../member/own-days.js';
import { openGamesAt } from '../play/games.js';
import { archiveResultsOf } from './past-words.js';
import { readRecentPlay, type RecentPlay } from './ratings.js';
import { raceRecord, racesHeadToHead, racesOf, type RaceRecord } from './races.js';

const CALENDAR_WEEKS = 5;

export type DayResult = 'won' | 'broke-streak' | 'frozen' | 'lost' | 'unplayed';

export interface Stats {
  memberId: string;
  /** Whether they are the asker's own. */
  isOwn: boolean;
  category: string;
  style: Style;
  streak: StreakFigures;
  /** The category's games, and for all Wordles any others that the member plays. */
  tallies: Tally[];
  /** These two are null for one game's stats. */
  races: RaceRecord | null;
  archive: Tally | null;
  /** Null unless the category holds the solo word. */
  form: RecentPlay | null;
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

export async function readStats(action: Action, memberId: string, category: string): Promise<Stats> {
  const { tx, now, caller, server } = action;
  for (const place of [privatePlace(caller.memberId, 'solo'), caller.channelId]) await openGamesAt(action, place);
  const [all, streak, ownDays, races, archive, form] = await Promise.all([
    listMemberResults(tx, { serverId: server.id, memberId }),
    readStreak(action, memberId, category),
    findPreferences(tx, { memberId }),
    racesOf(action, server.id, memberId),
    archiveResultsOf(action, server.id, memberId),
    categoriesOf('solo').includes(category) ? readRecentPlay(action, memberId) : null,
  ]);
  const days = calendarOf(action, ownDays);
  const results = finishedBy(all, now).sort((a, b) => a.day - b.day);
  const tallyOf = (game: string): Tally => ({ game, results: results.filter((result) => result.game === game) });
  const outside = GAMES.filter((game) => game !== 'solo' && results.some((result) => result.game === game));

  const won = wonDaysOf(results, category);
  const played = results.flatMap(({ day, game }) => (categoriesOf(game).includes(category) ? day : []));
  return {
    memberId,
    isOwn: memberId === caller.memberId,
    category,
    style: privateStyle(action),
    streak: figuresOf(streak, days),
    tallies: (category === ALL_WORDLES ? ['solo', 'channel', ...outside] : [category]).map(tallyOf),
    races: category === ALL_WORDLES ? raceRecord(races) : null,
    archive: category === ALL_WORDLES ? { game: 'archive', results: archive } : null,
    form,
    calendar: buildCalendar(days, new Set(won), new Set(played)),
  };
}

export interface Versus {
  memberIds: [own: string, rival: string];
  games: (HeadToHead & { game: string })[];
  /** Every puzzle that both played, the earliest first. */
  meetings: Meeting[];
  /** The asker's own. */
  style: Style;
}

export async function readVersus(action: Action, rivalId: string): Promise<Versus> {
  const { tx, now, caller, server } = action;
  const [own, theirs, ownRaces, theirRaces] = await Promise.all([
    listMemberResults(tx, { serverId: server.id, memberId: caller.memberId }),
    listMemberResults(tx, { serverId: server.id, memberId: rivalId }),
    racesOf(action, server.id, caller.memberId),
    racesOf(action, server.id, rivalId),
  ]);
  const meetings = meetingsOf(finishedBy(own, now), finishedBy(theirs, now));
  const byGame = groupBy(meetings, ({ game }) => game);
  const games = GAMES.flatMap((game) => (byGame.has(game) ? { game, ...headToHead(byGame.get(game) ?? []) } : []));
  const raced = racesHeadToHead(ownRaces, theirRaces);
  return {
    memberIds: [caller.memberId, rivalId],
    meetings,
    style: privateStyle(action),
    games: raced ? [...games, { game: 'race', ...raced }] : games,
  };
}

export interface OverallStats {
  category: string;
  style: Style;
  places: number;
  tallies: Tally[];
  races: RaceRecord | null;
  archive: Tally | null;
}

/** The caller's own games over every place. Each place deals its own words, but a puzzle from elsewhere counts once. */
export async function readOverallStats(action: Action, category: string): Promise<OverallStats> {
  const { tx, now, caller } = action;
  const { memberId } = caller;
  const places = await Promise.all(
    (await listServersOf(tx, { memberId })).map(async ({ serverId }) => {
      const [all, races, archive] = await Promise.all([
        listMemberResults(tx, { serverId, memberId }),
        racesOf(action, serverId, memberId),
        archiveResultsOf(action, serverId, memberId),
      ]);
      return { results: finishedBy(all, now), races, archive };
    }),
  );
  const byGame = groupBy(
    places.flatMap(({ results }) => results),
    ({ game }) => game,
  );
  const tallyOf = (game: string): Tally => {
    const results = byGame.get(game) ?? [];
    return results.some(({ gameId }) => gameId === null) ? bestOfDays([{ game, results }], game) : { game, results };
  };
  const games = ['solo', 'channel', ...GAMES.filter((game) => game !== 'solo' && byGame.has(game))];
  return {
    category,
    style: privateStyle(action),
    places: places.filter(({ results, races, archive }) => results.length + races.length + archive.length > 0).length,
    tallies: (category === ALL_WORDLES ? games : [category]).map(tallyOf),
    races: category === ALL_WORDLES ? raceRecord(places.flatMap(({ races }) => races)) : null,
    archive: category === ALL_WORDLES ? { game: 'archive', results: places.flatMap(({ archive }) => archive) } : null,
  };
}
