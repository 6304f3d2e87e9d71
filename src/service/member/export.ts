import { isoDate } from '../../game/calendar.js';
import { isAuthor, type Game } from '../../game/game.js';
import { isPrivate } from '../../game/kinds.js';
import { viewOf } from '../../game/view.js';
import type { Report } from '../../history/reports.js';
import { ALL_WORDLES, finishedBy, scoreOfKey, wonDaysOf, type Result } from '../../history/results.js';
import { listRoleHolders } from '../../storage/queries/cards.js';
import { listPageOfGames, listServersOf } from '../../storage/queries/member-data.js';
import { findMember, findStoredPreferences, toPreferences, type MemberKey } from '../../storage/queries/members.js';
import { listNamesOf } from '../../storage/queries/names.js';
import { listPointsOf } from '../../storage/queries/points.js';
import { listRacesOf } from '../../storage/queries/races.js';
import { listRatingsOf, type GameRating } from '../../storage/queries/ratings.js';
import { listPageOfReports } from '../../storage/queries/reports.js';
import { listPageOfMemberResults } from '../../storage/queries/results.js';
import { listTeamsOf } from '../../storage/queries/seasons.js';
import { listStandingsOf } from '../../storage/queries/standings.js';
import { packOf } from '../../words/pack.js';
import { pagesOf, type GameService } from '../game-service.js';
import { readStreak } from '../ledger/streaks.js';
import { playersOf } from '../outside/derive.js';
import { isOptedOut } from '../outside/exclusions.js';
import { inServer } from '../server/servers.js';

const timestamp = (at: number): string => new Date(at).toISOString();

function exportGame(game: Game, memberId: string, rating?: GameRating): object {
  // An export must not be a way to look up the answer.
  const words = viewOf(game, memberId, packOf(game.language).alphabet).boards.flatMap(({ word }) => word ?? []);
  return {
    serverId: game.serverId,
    channelId: isPrivate(game) ? undefined : game.place,
    kind: game.kind,
    rules: game.rules,
    language: game.language,
    date: game.day === null ? undefined : isoDate(game.day),
    openedAt: timestamp(game.openedAt),
    startedByYou: game.starterId === memberId,
    status: game.status,
    ...(words.length > 1 ? { words } : { word: words[0] }),
    rating: rating && { skill: rating.skill, luck: rating.luck, openerCost: rating.openerCost / 1000 },
    clue: isAuthor(game, memberId) ? game.clue : undefined,
    yourGuesses: (game.sealed ? [] : game.guesses).flatMap((guess, index) =>
      guess.memberId === memberId ? { turn: index + 1, word: guess.word, at: timestamp(guess.guessedAt) } : [],
    ),
  };
}

function exportOutcome({ day, game, score, hard }: Pick<Result, 'day' | 'game' | 'score' | 'hard'>): object {
  return { date: isoDate(day), game, won: score !== null, score, hard };
}

async function exportGames(service: GameService, memberId: string): Promise<object[]> {
  const games: { openedAt: number; exported: object }[] = [];
  const rated = await service.run(({ tx }) => listRatingsOf(tx, { memberId }));
  const ratings = new Map(rated.map((rating) => [rating.gameId, rating]));
  const pages = pagesOf<Game>((last) =>
    service.run(({ tx }) => listPageOfGames(tx, { memberId, afterId: last?.id ?? '' })),
  );
  for await (const page of pages) {
    games.push(
      ...page.map((game) => ({ openedAt: game.openedAt, exported: exportGame(game, memberId, ratings.get(game.id)) })),
    );
  }
  return games.sort((a, b) => a.openedAt - b.openedAt).map(({ exported }) => exported);
}

async function exportResults(
  service: GameService,
  key: MemberKey,
): Promise<{ wonDays: string[]; results: object[]; voidedResults: object[] }> {
  const { now } = service;
  const wonDays = new Set<string>();
  const results: object[] = [];
  const voidedResults: object[] = [];
  const pages = pagesOf<Result>((last) =>
    service.run(({ tx }) => listPageOfMemberResults(tx, { ...key, day: last?.day ?? 0, game: last?.game ?? '' })),
  );
  for await (const page of pages) {
    for (const day of wonDaysOf(page)) wonDays.add(isoDate(day));
    results.push(...finishedBy(page, now).map(exportOutcome));
    voidedResults.push(...page.filter(({ voided }) => voided).map(exportOutcome));
  }
  return { wonDays: [...wonDays], results, voidedResults };
}

async function exportReports(service: GameService, serverId: string, players: readonly string[]): Promise<object[]> {
  const reports: object[] = [];
  for (const player of players) {
    const pages = pagesOf<Report>((last) => {
      const { day = 0, game = '', summaryAt = 0 } = last ?? {};
      return service.run(({ tx }) => listPageOfReports(tx, { serverId, player, day, game, summaryAt }));
    });
    for await (const page of pages) {
      for (const report of page) {
        const earlierScore = report.improvedFrom === null ? undefined : scoreOfKey(report.improvedFrom);
        reports.push({ ...exportOutcome(report), writtenAt: timestamp(report.writtenAt), earlierScore });
      }
    }
  }
  return reports;
}

async function exportServer(service: GameService, key: MemberKey): Promise<object> {
  const { serverId } = key;
  const streak = await inServer(service, serverId, (context) => readStreak(context, key.memberId));
  const [member, standings, names, players, holders, points, teams] = await service.run((context) =>
    Promise.all([
      findMember(context.tx, key),
      listStandingsOf(context.tx, { ...key, category: ALL_WORDLES }),
      listNamesOf(context.tx, key),
      playersOf(context, serverId, key.memberId),
      listRoleHolders(context.tx, { serverId }),
      listPointsOf(context.tx, key),
      listTeamsOf(context.tx, key),
    ]),
  );
  return {
    serverId,
    reminder: member?.reminder === 1,
    displayName: member?.name ?? null,
    lastSeenPlayingInApp: member?.playingDay ? isoDate(member.playingDay) : undefined,
    names: names.map(({ name }) => name),
    championRoles: holders.flatMap(({ memberId, roleId }) => (memberId === key.memberId ? roleId : [])),
    bestStreak: streak?.best ?? 0,
    standings: standings.map(({ lastDay, wins, ...standing }) => ({
      ...standing,
      soloWins: wins,
      until: standing.period === 'all' ? undefined : isoDate(lastDay),
    })),
    pointsTogether: points.map(({ day, points }) => ({ date: isoDate(day), points })),
    teams: teams.map(({ firstDay, team }) => ({ seasonFrom: isoDate(firstDay), team })),
    ...(await exportResults(service, key)),
    reports: await exportReports(service, serverId, players),
  };
}

/** All that is stored about a member, in every server, and nothing about anyone else. */
export async function exportMember(service: GameService, memberId: string): Promise<object> {
  const [serverIds, preferences, optedOut, races] = await service.run((context) =>
    Promise.all([
      listServersOf(context.tx, { memberId }),
      findStoredPreferences(context.tx, { memberId }),
      isOptedOut(context, memberId),
      listRacesOf(context.tx, { memberId }),
    ]),
  );
  const { style, language, hard, timeZone, excused } = toPreferences(preferences);
  const servers: object[] = [];
  for (const { serverId } of serverIds) servers.push(await exportServer(service, { serverId, memberId }));
  return {
    memberId,
    exportedAt: timestamp(service.now),
    style,
    language,
    hard,
    timeZone,
    excusedDays: excused.map(isoDate),
    dateBeforeMovingWest: preferences?.hadDay ? isoDate(preferences.hadDay) : undefined,
    tracking: !optedOut,
    servers,
    games: await exportGames(service, memberId),
    races: races.map(({ race }) => ({
      serverId: race.serverId,
      channelId: race.channelId,
      endsAt: timestamp(race.endsAt),
      startedByYou: race.starterId === memberId,
    })),
  };
}
