import { isoDate } from '../../game/calendar.js';
import { isAuthor, type Game } from '../../game/game.js';
import { isPrivate, isSealed } from '../../game/kinds.js';
import { viewOf } from '../../game/view.js';
import { isDecided, MAIN_BOARD, wonDaysOf, type Result } from '../../history/results.js';
import { listGamesOf, listServersOf } from '../../storage/queries/member-data.js';
import { findMember, findPreferences } from '../../storage/queries/members.js';
import { listNamesOf } from '../../storage/queries/names.js';
import { listRacesOf } from '../../storage/queries/races.js';
import { listRoleHolders } from '../../storage/queries/recaps.js';
import { listReportsOf } from '../../storage/queries/reports.js';
import { listMemberResults } from '../../storage/queries/results.js';
import { listStandingsOf } from '../../storage/queries/standings.js';
import { listStreaksOf } from '../../storage/queries/streaks.js';
import type { Context } from '../context.js';
import { playersOf } from '../outside/derive.js';
import { isOptedOut } from '../outside/exclusions.js';

const timestamp = (at: number): string => new Date(at).toISOString();

function exportGame(game: Game, memberId: string): object {
  return {
    serverId: game.serverId,
    channelId: isPrivate(game) ? undefined : game.place,
    kind: game.kind,
    rules: game.rules,
    date: game.day === null ? undefined : isoDate(game.day),
    openedAt: timestamp(game.openedAt),
    startedByYou: game.starterId === memberId,
    status: game.status,
    // An export must not be a way to look up the answer.
    word: viewOf(game, memberId).word ?? undefined,
    clue: isAuthor(game, memberId) ? game.clue : undefined,
    yourGuesses: (isSealed(game) ? [] : game.guesses).flatMap((guess, index) =>
      guess.memberId === memberId ? { turn: index + 1, word: guess.word, at: timestamp(guess.guessedAt) } : [],
    ),
  };
}

function exportOutcome({ day, game, score, hard }: Pick<Result, 'day' | 'game' | 'score' | 'hard'>): object {
  return { date: isoDate(day), game, won: score !== null, score, hard };
}

async function exportServer(context: Context, key: { serverId: string; memberId: string }): Promise<object> {
  const { tx, now } = context;
  const { serverId } = key;
  const [member, results, streaks, standings, names, players, holders] = await Promise.all([
    findMember(tx, key),
    listMemberResults(tx, key),
    listStreaksOf(tx, key),
    listStandingsOf(tx, { ...key, board: MAIN_BOARD }),
    listNamesOf(tx, key),
    playersOf(context, serverId, key.memberId),
    listRoleHolders(tx, { serverId }),
  ]);
  const reports = await Promise.all(players.map((player) => listReportsOf(tx, { serverId, player })));
  return {
    serverId,
    reminder: member?.reminder === 1,
    displayName: member?.name ?? null,
    names: names.map(({ name }) => name),
    championRoles: holders.flatMap(({ memberId, roleId }) => (memberId === key.memberId ? roleId : [])),
    bestStreak: streaks.find(({ board }) => board === MAIN_BOARD)?.best ?? 0,
    wonDays: wonDaysOf(results).map(isoDate).sort(),
    standings: standings.map(({ lastDay, wins, ...standing }) => ({
      ...standing,
      soloWins: wins,
      until: standing.period === 'all' ? undefined : isoDate(lastDay),
    })),
    results: results.filter((result) => isDecided(result, now)).map(exportOutcome),
    voidedResults: results.filter(({ struck }) => struck).map(exportOutcome),
    reports: reports.flat().map((report) => ({ ...exportOutcome(report), writtenAt: timestamp(report.writtenAt) })),
  };
}

/** All that is stored about a member, in every server, and nothing about anyone else. */
export async function exportMember(context: Context, memberId: string): Promise<object> {
  const { tx, now } = context;
  const servers: object[] = [];
  for (const { serverId } of await listServersOf(tx, { memberId })) {
    servers.push(await exportServer(context, { serverId, memberId }));
  }
  const { style, timeZone, excused } = await findPreferences(tx, { memberId });
  const games = (await listGamesOf(tx, { memberId })).map((game) => exportGame(game, memberId));
  const races = (await listRacesOf(tx, memberId)).map(({ race }) => ({
    serverId: race.serverId,
    channelId: race.channelId,
    endsAt: timestamp(race.endsAt),
    startedByYou: race.starterId === memberId,
  }));
  const tracking = !(await isOptedOut(context, memberId));
  return {
    memberId,
    exportedAt: timestamp(now),
    style,
    timeZone,
    excusedDays: excused.map(isoDate),
    tracking,
    servers,
    games,
    races,
  };
}
