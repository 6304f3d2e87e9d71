import type { Generated } from 'kysely';
import type { Day } from '../game/calendar.js';
import type { Game } from '../game/game.js';
import type { Race } from '../game/race.js';
import type { Style } from '../game/view.js';
import type { Result } from '../history/results.js';
import type { Report } from '../history/reports.js';
import type { Standing } from '../history/standings.js';
import type { Streak } from '../history/streak.js';

/** A boolean as both databases store it: 0 or 1. */
export type Flag = number;

export type PauseReason = 'channel-gone' | 'no-permission' | 'not-text' | 'verification' | 'dms-closed' | 'refused';

/** How a race's card is reached, and when. */
export interface RaceCard {
  replyKey: string | null;
  replyUntil: number;
  messageId: string | null;
  byChannel: boolean;
  /** Counts the race's changes, so that an edit which was overtaken is made again. */
  revision: number;
  dueAt: number | null;
  /** No edit comes before this, but for the last. */
  freeAt: number;
}

/** The tables that the files in migrations/ build, which also say what each is for. */
export interface Schema {
  secrets: { name: string; value: string };
  turns: { name: string; freeAt: number };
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
    greeted: Flag;
    visitedDay: Day | null;
  };
  wonDays: { serverId: string; board: string; day: Day; kept: Generated<Flag> };
  games: Omit<Game, 'dictionary' | 'shared' | 'guesses'> & { dictionary: Flag; shared: Flag; guesses: string };
  players: { gameId: string; memberId: string };
  results: Omit<Result, 'won' | 'hard' | 'struck'> & { serverId: string; won: Flag; hard: Flag; struck: Flag };
  dailyWords: { serverId: string; deck: string; day: Day; round: number; word: string; revealed: Generated<Flag> };
  members: {
    serverId: string;
    memberId: string;
    reminder: Generated<Flag>;
    name: string | null;
    namedAt: number | null;
    remindedDay: Generated<Day>;
  };
  streaks: Streak & { serverId: string; memberId: string; board: string };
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
    language: string | null;
  };
  soloMarkers: { hash: string; expiresAt: number };
  recaps: {
    serverId: string;
    channelId: string;
    hour: number;
    /** A recap that is turned off keeps its row, which remembers what has been posted. */
    pausedBecause: PauseReason | 'off' | null;
    /** When the schedule next looks at this server; null while paused. */
    wakeAt: number | null;
    /** The last day on which the recap was dealt with. */
    recapDay: Day;
    /** Set from the first try at a post until its outcome is known. */
    firstTriedAt: number | null;
    crownedDay: Day;
    /** The role of the week's champions, and whether Discord refused to pass it on last time. */
    roleId: string | null;
    roleRefused: Flag;
    live: Flag;
  };
  cards: {
    serverId: string;
    day: Day;
    kind: 'live' | 'recap';
    channelId: string;
    messageId: string | null;
    /** Whether the recap crowned the champions of its day's week or month. */
    crowned: Flag;
    dueAt: number | null;
    /** No edit comes before this. */
    freeAt: number;
  };
  boards: { gameId: string; serverId: string; messageId: string | null; progress: number; expiresAt: number };
  races: Omit<Race, 'duel' | 'dictionary'> &
    Omit<RaceCard, 'byChannel'> &
    Record<'duel' | 'dictionary' | 'byChannel', Flag>;
  racers: { gameId: string; raceId: string; rank: number | null; rivals: number | null };
  typingChannels: { serverId: string; channelId: string };
}

/** Every table with its primary key, each after the tables that it refers to. */
export const PRIMARY_KEYS: { [Table in keyof Schema]: readonly (keyof Schema[Table])[] } = {
  secrets: ['name'],
  turns: ['name'],
  receipts: ['sentAt', 'interactionId'],
  servers: ['id'],
  wonDays: ['serverId', 'board', 'day'],
  games: ['id'],
  players: ['memberId', 'gameId'],
  results: ['serverId', 'memberId', 'day', 'game'],
  dailyWords: ['serverId', 'deck', 'day'],
  members: ['serverId', 'memberId'],
  streaks: ['serverId', 'memberId', 'board'],
  standings: ['serverId', 'board', 'lastDay', 'period', 'memberId'],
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
  soloMarkers: ['hash'],
  recaps: ['serverId'],
  cards: ['serverId', 'day', 'kind'],
  boards: ['gameId'],
  races: ['serverId', 'id'],
  racers: ['gameId'],
  typingChannels: ['serverId', 'channelId'],
};
