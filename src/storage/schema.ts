import type { Generated } from 'kysely';
import type { Day } from '../game/calendar.js';
import type { Game } from '../game/game.js';
import type { Race } from '../game/race.js';
import type { Slot, Timetable } from '../game/timetable.js';
import type { Style } from '../game/view.js';
import type { Result } from '../history/results.js';
import type { Report } from '../history/reports.js';
import type { Scorecard } from '../history/scorecards.js';
import type { Season } from '../history/seasons.js';
import type { Standing } from '../history/standings.js';
import type { Streak } from '../history/streak.js';

/** A boolean as both databases store it: 0 or 1. */
export type Flag = number;

type GameFlag = 'dictionary' | 'shared' | 'sealed';
type ResultFlag = 'won' | 'hard' | 'voided' | 'changed';

export type PauseReason = 'channel-gone' | 'no-permission' | 'not-text' | 'verification' | 'dms-closed' | 'refused';

export type JobName =
  | 'recap-posts'
  | 'live-card'
  | 'recap-card'
  | 'crowns-card'
  | 'race-card'
  | 'race-result'
  | 'season-card'
  | 'scheduled-game'
  | 'welcome';

/** How a race's card is reached. */
export interface RaceCard {
  replyKey: string | null;
  replyUntil: number;
  messageId: string | null;
  byChannel: boolean;
}

/** The tables that the files in migrations/ build, which also say what each is for. */
export interface Schema {
  secrets: { name: string; value: string };
  leases: { name: string; freeAt: number };
  receipts: { sentAt: number; interactionId: string };
  servers: {
    id: string;
    ownerId: string | null;
    shardKey: number | null;
    removedAt: number | null;
    day: Day;
    dayStartsAt: number;
    dayEndsAt: number;
    dayZone: string;
    /** A JSON array of days. */
    excusedDays: string;
    run: number;
    best: number;
    lastWonDay: Day | null;
    /** These three are JSON. */
    settings: string;
    words: string;
    freezeLimits: string;
    freezes: number;
    unbroken: number;
    greeted: Flag;
    visitedDay: Day | null;
  };
  wonDays: { serverId: string; category: string; day: Day; kept: Generated<Flag> };
  games: Omit<Game, GameFlag | 'words' | 'guesses'> & Record<GameFlag, Flag> & { words: string; guesses: string };
  ratings: { gameId: string; skill: number | null; luck: number | null; openerCost: number; shared: Flag };
  players: { gameId: string; memberId: string };
  results: Omit<Result, ResultFlag> & Record<ResultFlag, Flag> & { serverId: string };
  scorecards: Scorecard & { serverId: string };
  dailyWords: { serverId: string; deck: string; day: Day; round: number; words: string; revealed: Generated<Flag> };
  members: {
    serverId: string;
    memberId: string;
    reminder: Generated<Flag>;
    name: string | null;
    namedAt: number | null;
    remindedDay: Generated<Day>;
    /** The last day on which the official app showed them as playing. */
    playingDay: Generated<Day>;
  };
  streaks: Streak & { serverId: string; memberId: string; category: string; ownDays: Flag };
  standings: Standing & { serverId: string; memberId: string };
  staleDays: { serverId: string; day: Day };
  staleMembers: { serverId: string; memberId: string };
  reports: Omit<Report, 'hard'> & { serverId: string; hard: Flag };
  summaries: { serverId: string; postedAt: number; streak: number | null; day: Day };
  names: { serverId: string; name: string; memberId: string; linked: Flag };
  exclusions: { memberHash: string; serverId: string | null; ongoing: Generated<Flag>; erasedAt: number | null };
  excludedNames: { serverId: string; nameHash: string; memberHash: string };
  trackedChannels: { serverId: string; channelId: string; readTo: string; readWhole: Flag };
  roleHolders: { serverId: string; memberId: string; roleId: string };
  preferences: {
    memberId: string;
    style: Style | null;
    timeZone: string | null;
    excusedDays: Generated<string>;
    hadDay: Day | null;
    language: string | null;
    hard: Generated<Flag>;
  };
  markers: { hash: string; expiresAt: number };
  recaps: {
    serverId: string;
    channelId: string;
    hour: number;
    /** A recap that is turned off keeps its row, which remembers what has been posted. */
    pausedBecause: PauseReason | 'off' | null;
    /** The last day on which the recap was dealt with. */
    recapDay: Day;
    crownedDay: Day;
    /** The role of the week's champions, and whether Discord refused to pass it on last time. */
    roleId: string | null;
    roleRefused: Flag;
    live: Flag;
    /** The day whose recap last offered the year in review. */
    reviewDay: Day;
  };
  cards: {
    serverId: string;
    day: Day;
    kind: 'live' | 'recap' | 'crowns' | 'season';
    channelId: string;
    messageId: string | null;
    /** The last day of the earliest week or month whose champions it crowned, or 0. */
    crownedFrom: Day;
  };
  jobs: {
    serverId: string;
    kind: JobName;
    subject: string;
    dueAt: number | null;
    freeAt: Generated<number>;
    leasedUntil: Generated<number>;
    triedAt: number | null;
    triedKey: string | null;
  };
  voids: { serverId: string; memberId: string; day: Day; game: string; player: string; namedDay: Day };
  boards: { gameId: string; serverId: string; messageId: string | null; progress: number; expiresAt: number };
  races: Omit<Race, 'duel' | 'dictionary' | 'words'> & { words: string; rounds: number } & Omit<RaceCard, 'byChannel'> &
    Record<'duel' | 'dictionary' | 'byChannel', Flag>;
  racers: { gameId: string; raceId: string; round: number; rank: number | null; rivals: number | null };
  schedules: Timetable & {
    serverId: string;
    channelId: string;
    roleId: string | null;
    threaded: Flag;
    pausedBecause: PauseReason | null;
    lookedAt: number;
    /** The day whose daily is waiting for another game to end. */
    waitingDay: Day;
    starting: Slot['kind'] | null;
    startedAt: number;
    gameId: string | null;
    /** How many games it has started since a member last played there. */
    unplayed: number;
    /** Null if Discord refused the thread. */
    threadId: string | null;
    threadAt: number;
  };
  points: { serverId: string; day: Day; memberId: string; gameId: string; points: number };
  seasons: Omit<Season, 'teams' | 'repeats'> & { serverId: string; teams: string; repeats: Flag };
  teamMembers: { serverId: string; firstDay: Day; memberId: string; team: string };
  typingChannels: { serverId: string; channelId: string };
  tileSets: { language: string };
}

/** Every table with its primary key, each after the tables that it refers to. */
export const PRIMARY_KEYS = {
  secrets: ['name'],
  leases: ['name'],
  receipts: ['sentAt', 'interactionId'],
  servers: ['id'],
  wonDays: ['serverId', 'category', 'day'],
  games: ['id'],
  ratings: ['gameId'],
  players: ['memberId', 'gameId'],
  results: ['serverId', 'memberId', 'day', 'game'],
  scorecards: ['serverId', 'memberId', 'game', 'language', 'firstDay'],
  dailyWords: ['serverId', 'deck', 'day'],
  members: ['serverId', 'memberId'],
  streaks: ['serverId', 'memberId', 'category'],
  standings: ['serverId', 'category', 'lastDay', 'period', 'memberId'],
  staleDays: ['serverId', 'day'],
  staleMembers: ['serverId', 'memberId'],
  reports: ['serverId', 'player', 'day', 'game', 'summaryAt'],
  summaries: ['serverId', 'postedAt'],
  names: ['serverId', 'name', 'memberId', 'linked'],
  exclusions: ['memberHash'],
  excludedNames: ['serverId', 'nameHash', 'memberHash'],
  trackedChannels: ['serverId', 'channelId'],
  roleHolders: ['serverId', 'memberId', 'roleId'],
  preferences: ['memberId'],
  markers: ['hash'],
  recaps: ['serverId'],
  cards: ['serverId', 'day', 'kind'],
  jobs: ['serverId', 'kind', 'subject'],
  voids: ['serverId', 'memberId', 'day', 'game', 'player'],
  boards: ['gameId'],
  races: ['serverId', 'id'],
  racers: ['gameId'],
  schedules: ['serverId', 'channelId'],
  points: ['serverId', 'day', 'memberId', 'gameId'],
  seasons: ['serverId', 'firstDay'],
  teamMembers: ['serverId', 'firstDay', 'memberId'],
  typingChannels: ['serverId', 'channelId'],
  tileSets: ['language'],
} as const satisfies { [Table in keyof Schema]: readonly (keyof Schema[Table])[] };
