// A member's day at a glance, for the home card.
import type { Day, ServerDay } from '../../game/calendar.js';
import { guessLimit, type Game } from '../../game/game.js';
import { isRaced, isSoloKind, type GameKind, type SoloKind } from '../../game/kinds.js';
import { opensAt } from '../../game/race.js';
import { finishedBy, type Result } from '../../history/results.js';
import type { Season } from '../../history/seasons.js';
import { spanOf } from '../../history/standings.js';
import { figuresOf, type StreakFigures } from '../../history/streak.js';
import { findDaily } from '../../storage/queries/games.js';
import { findMember } from '../../storage/queries/members.js';
import { findRaceToJoin } from '../../storage/queries/races.js';
import { listMemberResultsIn } from '../../storage/queries/results.js';
import { BY_POINTS } from '../../storage/queries/standings.js';
import type { Action } from '../context.js';
import { viewScheduleOf, type ScheduleView } from '../events/schedules.js';
import { currentSeason } from '../events/seasons.js';
import { readStreak } from '../ledger/streaks.js';
import { openGamesAt } from '../play/games.js';
import { listOwnRunning } from '../play/own-games.js';
import { rankedCategory } from '../server/settings.js';
import { calendarOf } from './own-days.js';

/** How far a game is, with no letter of it. A game that is over has no score if it was lost. */
export type Progress =
  | { state: 'new' }
  | { state: 'playing'; id: string; kind: GameKind; guessesLeft: number; isPaused: boolean }
  | { state: 'over'; score: number | null; hard: boolean; voided?: boolean };

export interface Home {
  today: ServerDay;
  streak: StreakFigures;
  /** They played in the official app yesterday, and until its summary comes, `streak` is as it stood before that. */
  awaitsSummary: boolean;
  /** In this week's leaderboard. Null until they have a point. */
  rank: { rank: number; points: number } | null;
  /** The dailies that they play alone. */
  solos: Record<SoloKind, Progress>;
  /** Their current streak in each daily of several boards that they have won today. */
  streaks: Partial<Record<SoloKind, number>>;
  channel: Progress;
  /** A race in which their clock is running. */
  race: Progress | null;
  /** A race in this channel with a word that they have yet to open. In a duel, `rivalId` is the other member. */
  invitation: {
    id: string;
    duel: boolean;
    rounds: number;
    rivalId: string | null;
    opensAt: number | null;
    endsAt: number;
  } | null;
  /** The season that is on or to come, and the server's day. */
  season: { season: Season; day: Day } | null;
  /** This channel's. */
  schedule: ScheduleView | undefined;
  /** Today's results from elsewhere. */
  outside: Result[];
  /** Whether the official app has shown them playing today, and their score is yet to come. */
  isPlayingInApp: boolean;
}

function progressOf(game: Game | undefined): Progress {
  if (!game) return { state: 'new' };
  const { id, kind, guesses, status, rules } = game;
  if (game.endedAt === null)
    return {
      state: 'playing',
      id,
      kind,
      guessesLeft: guessLimit(game) - guesses.length,
      isPaused: status === 'paused',
    };
  return { state: 'over', score: status === 'won' ? guesses.length : null, hard: rules === 'hard' };
}

/** Points and wins are never stale, so this needs no refresh. */
async function readRank({ tx, caller, server }: Action, today: ServerDay): Promise<Home['rank']> {
  const table = { serverId: server.id, category: rankedCategory(server), ...spanOf('week', today.day) };
  const own = await BY_POINTS.find(tx, { memberId: caller.memberId, ...table });
  if (!own?.score) return null;
  const counts = await BY_POINTS.count(tx, { score: own.score, second: own.second, ...table });
  return { rank: 1 + (counts?.ahead ?? 0), points: own.score };
}

export async function readHome(action: Action): Promise<Home> {
  const { tx, now, caller, server } = action;
  const { memberId, channelId } = caller;
  const calendar = calendarOf(action, action.profile);
  const { today } = calendar;
  const { running, paused } = await openGamesAt(action, channelId);
  const own = (await listOwnRunning(action)).map(({ game }) => game);
  const [latest, streak, rank, open, channelGame, member, season, schedule] = await Promise.all([
    listMemberResultsIn(tx, { serverId: server.id, memberId, firstDay: today.day - 1, lastDay: today.day }),
    readStreak(action, memberId),
    readRank(action, today),
    findRaceToJoin(tx, { serverId: server.id, channelId, memberId, now }),
    running ?? paused ?? findDaily(tx, { serverId: server.id, place: channelId, day: server.today.day }),
    findMember(tx, { serverId: server.id, memberId }),
    currentSeason(action),
    viewScheduleOf(action, channelId),
  ]);
  const stored = latest.filter(({ day }) => day === today.day);
  const isScoreDue = (day: Day): boolean =>
    member?.playingDay === day && !latest.some((result) => result.day === day && result.game === 'nyt');
  const awaitsSummary = isScoreDue(today.day - 1) && (streak.lastWonDay ?? 0) < today.day - 1;
  const results = finishedBy(stored, now);
  const soloProgress = (kind: SoloKind): Progress => {
    const result = stored.find(({ game, openUntil }) => game === kind && openUntil === null);
    return result
      ? { state: 'over', score: result.score, hard: result.hard, voided: result.voided }
      : progressOf(own.find((game) => game.kind === kind && game.guesses.length > 0));
  };
  const streaks: Home['streaks'] = {};
  for (const { game, won } of results) {
    if (won && isSoloKind(game) && game !== 'solo')
      streaks[game] = figuresOf(await readStreak(action, memberId, game), calendar).current;
  }
  const race = own.find(isRaced);
  return {
    today,
    streak: figuresOf(streak, awaitsSummary ? { ...calendar, today: { day: today.day - 1 } } : calendar),
    awaitsSummary,
    rank,
    solos: { solo: soloProgress('solo'), double: soloProgress('double'), quadruple: soloProgress('quadruple') },
    streaks,
    channel: progressOf(channelGame),
    race: race ? progressOf(race) : null,
    invitation: open
      ? {
          id: open.id,
          duel: open.duel === 1,
          rivalId: open.starterId === memberId ? open.opponentId : open.starterId,
          rounds: open.rounds,
          opensAt: now < opensAt(open) ? opensAt(open) : null,
          endsAt: open.endsAt,
        }
      : null,
    season: season ? { season, day: server.today.day } : null,
    schedule,
    outside: results.filter(({ gameId }) => gameId === null),
    isPlayingInApp: isScoreDue(today.day),
  };
}
