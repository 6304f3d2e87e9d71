// A season's table, which is worked out from the scorecards whenever it is shown, and its teams.
import { rangeOf, type Day, type DayRange } from '../../game/calendar.js';
import { finishedBy, rankedGamesOf } from '../../history/results.js';
import { linesOf, type ScoreLine } from '../../history/scorecards.js';
import { PODIUM } from '../../history/rankings.js';
import {
  lengthOf,
  missedScore,
  rankSeason,
  rankTeams,
  scoreOfDay,
  type Golfer,
  type Season,
  type TeamScore,
} from '../../history/seasons.js';
import { ensureMember } from '../../storage/queries/members.js';
import { listMemberResultsIn } from '../../storage/queries/results.js';
import {
  findLatestSeason,
  findSeason,
  findTeamMember,
  listSeasons,
  listTeamMembers,
  saveTeamMember,
} from '../../storage/queries/seasons.js';
import { groupBy } from '../../support/group-by.js';
import { refuse } from '../../support/outcome.js';
import { pageOf } from '../../support/page-of.js';
import type { Action, ServerContext } from '../context.js';
import { within, type Reader } from '../game-service.js';
import { readFresh, refreshNow, type Needs } from '../ledger/refresh.js';
import { readScorecards } from '../ledger/scorecards.js';
import { stylesOf, type Styles } from '../member/own-choices.js';
import type { Refusable } from '../refusal.js';
import type { Visit } from '../visit.js';
import { currentSeason, finalAt, latestSeason } from './seasons.js';

const PAGE_SIZE = 10;
/** As many days as a phone shows side by side. */
const DAYS_SHOWN = 9;

export interface SeasonRow extends Golfer {
  team: string | undefined;
  /** Of the days in `shown`. A loss is null, and a day that was not played is undefined. */
  scores: (number | null | undefined)[];
}

export interface SeasonTable {
  season: Season;
  /** The day that is being played. It and later ones do not count yet. */
  today: Day;
  /** The season's latest days, up to today. */
  shown: DayRange;
  players: number;
  page: number;
  pages: number;
  rows: SeasonRow[];
  /** The first three places, each with all who share it. */
  podium: { rank: number; total: number; memberIds: string[] }[];
  own: SeasonRow | undefined;
  teams: TeamScore[];
}

interface Reading {
  serverId: string;
  season: Season;
  today: Day;
  page?: number;
  askerId?: string;
}

/** The days that are over, which are none before the season's second day. */
function countedOf({ firstDay, lastDay }: Season, today: Day): DayRange {
  return { firstDay, lastDay: Math.max(Math.min(lastDay, today - 1), firstDay - 1) };
}

/** A game that ran out of time is a loss, and not a missed day, only once the ledger has closed it. */
const needsOf = ({ firstDay, lastDay }: DayRange): Needs => ({ standings: { firstDay, lastDay, compared: false } });

async function readTable(
  reader: Reader,
  { serverId, season, today, page: asked = 1, askerId }: Reading,
): Promise<SeasonTable> {
  const { firstDay, category } = season;
  const lastDay = Math.min(season.lastDay, today);
  const [cards, joined] = await Promise.all([
    lastDay < firstDay ? [] : readScorecards(reader, { serverId, category }, { firstDay, lastDay }),
    season.teams.length > 0 ? reader.run(({ tx }) => listTeamMembers(tx, { serverId, firstDay })) : [],
  ]);
  const counted = countedOf(season, today);
  const golfers = rankSeason(linesOf(cards, { firstDay, lastDay }), counted, category);
  const shown = { firstDay: Math.max(firstDay, lastDay - DAYS_SHOWN + 1), lastDay };
  const rowOf = ({ line, memberId, rank, total }: Golfer & { line: ScoreLine }): SeasonRow => ({
    memberId,
    rank,
    total,
    team: joined.find((member) => member.memberId === memberId)?.team,
    scores: Array.from({ length: lengthOf(shown) }, (_, at) => scoreOfDay(line, shown.firstDay + at)),
  });
  const { items, page, pages } = pageOf(golfers, PAGE_SIZE, asked);
  const own = golfers.find(({ memberId }) => memberId === askerId);
  return {
    season,
    today,
    shown,
    players: golfers.length,
    page,
    pages,
    rows: items.map(rowOf),
    podium: [
      ...groupBy(
        golfers.filter(({ rank }) => rank <= PODIUM),
        ({ rank }) => rank,
      ),
    ].map(([rank, level]) => ({
      rank,
      total: level[0]?.total ?? 0,
      memberIds: level.map(({ memberId }) => memberId),
    })),
    own: own && rowOf(own),
    teams: rankTeams(season.teams, joined, golfers, missedScore(category) * lengthOf(counted)),
  };
}

export interface AskedTable {
  /** Null if the server has never had a season. */
  table: SeasonTable | null;
  askerId: string;
  styles: Styles;
}

/** The season that began on `firstDay`, or else the latest. */
export async function readSeason(
  visit: Visit,
  reader: Reader,
  { firstDay, page }: { firstDay?: Day; page?: number } = {},
): Promise<AskedTable> {
  const { server, season, ...viewing } = await readFresh(
    visit,
    ({ server: { today } }) => needsOf({ firstDay: 0, lastDay: today.day }),
    async (action) => {
      const { tx, caller, server } = action;
      const named = firstDay === undefined ? undefined : await findSeason(tx, { serverId: server.id, firstDay });
      return {
        server,
        season: named ?? (await latestSeason(action)),
        askerId: caller.memberId,
        styles: stylesOf(action),
      };
    },
  );
  const reading = { serverId: server.id, today: server.today.day, page, askerId: viewing.askerId };
  return { table: season ? await readTable(reader, { season, ...reading }) : null, ...viewing };
}

/** For a job: a season's first page, as it stood at the end of a day. */
export async function readTableAfter(context: ServerContext, season: Season, day: Day): Promise<SeasonTable> {
  await refreshNow(context, needsOf(season));
  // Nobody who first played after that day is in it yet.
  const table = await readTable(within(context), {
    serverId: context.server.id,
    season: { ...season, lastDay: day },
    today: day + 1,
  });
  return { ...table, season };
}

/** The table that the recap of a day carries, if that day was in a season. */
export async function readTableOfDay(context: ServerContext, day: Day): Promise<SeasonTable | null> {
  const season = await findLatestSeason(context.tx, { serverId: context.server.id, by: day });
  return season && season.lastDay >= day ? readTableAfter(context, season, day) : null;
}

export interface SeasonTitle {
  season: Season;
  /** None if nobody played. */
  memberIds: string[];
  total: number;
}

/** The seasons whose last day is over everywhere, the latest first. */
export async function listFinished({ tx, now, server }: ServerContext): Promise<Season[]> {
  const seasons = await listSeasons(tx, { serverId: server.id });
  return seasons.filter((season) => finalAt(season) <= now).sort((a, b) => b.firstDay - a.firstDay);
}

/** Who won some seasons. Those of one game share a reading of its scorecards. */
export async function readTitles(reader: Reader, serverId: string, seasons: readonly Season[]): Promise<SeasonTitle[]> {
  const titles: SeasonTitle[] = [];
  for (const [category, own] of groupBy(seasons, (season) => season.category)) {
    const range = rangeOf(own.flatMap(({ firstDay, lastDay }) => [firstDay, lastDay]));
    const lines = linesOf(await readScorecards(reader, { serverId, category }, range), range);
    for (const season of own) {
      const total = missedScore(category) * lengthOf(season);
      const winners = rankSeason(lines, season, category).filter((golfer) => golfer.rank === 1 && golfer.total < total);
      titles.push({ season, memberIds: winners.map(({ memberId }) => memberId), total: winners[0]?.total ?? total });
    }
  }
  return titles.sort((a, b) => b.season.firstDay - a.season.firstDay);
}

/** A member who has scored may still join a team, but not leave one for another. */
export async function joinTeam(action: Action, team: string): Promise<Refusable<{ team: string }>> {
  const { tx, caller, server } = action;
  const season = await currentSeason(action);
  if (!season?.teams.includes(team)) return refuse({ code: 'team-gone' });
  const { firstDay, lastDay, category } = season;
  const member = { serverId: server.id, memberId: caller.memberId };
  const [joined, results] = await Promise.all([
    findTeamMember(tx, { firstDay, ...member }),
    listMemberResultsIn(tx, { firstDay, lastDay, ...member }),
  ]);
  const hasScored = finishedBy(results, action.now).some(({ game }) => rankedGamesOf(category).includes(game));
  if (joined && joined.team !== team && hasScored) return refuse({ code: 'team-fixed' });
  // A member's deletion finds their servers by this row.
  ensureMember(tx, member);
  saveTeamMember(tx, { firstDay, team, ...member });
  return { team };
}
