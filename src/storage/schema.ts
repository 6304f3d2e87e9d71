import type { Generated } from 'kysely';
import type { Day } from '../game/calendar.js';
import type { Ending, GameKind, OpenStatus, Style } from '../game/kinds.js';
import type { RulesName } from '../game/rules.js';
import type { Period } from '../history/scoring.js';

/** A boolean as both databases store it: 0 or 1. */
export type Flag = number;

export type PauseReason = 'channel-gone' | 'no-permission' | 'refused';

/** The tables that the files in migrations/ build, which also say what each is for. */
export interface Schema {
  secrets: { name: string; value: string };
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
    timeZone: string | null;
    dictionary: Flag | null;
    style: Style;
    cooldown: number;
    run: number;
    best: number;
    lastWonDay: Day | null;
  };
  serverWins: { serverId: string; day: Day };
  games: {
    id: string;
    serverId: string;
    place: string;
    kind: GameKind;
    rules: RulesName;
    dictionary: Flag;
    word: string;
    clue: string | null;
    /** Null once the member has deleted their data. */
    starterId: string | null;
    status: OpenStatus | Ending;
    /** Set for dailies, solo ones too. */
    day: Day | null;
    expiresAt: number | null;
    /** When the game started, or last resumed. */
    openedAt: number;
    endedAt: number | null;
    shared: Flag;
  };
  guesses: { gameId: string; turn: number; word: string; memberId: string | null; guessedAt: number };
  dailyWords: { serverId: string; deck: string; day: Day; round: number; word: string };
  members: {
    serverId: string;
    memberId: string;
    run: Generated<number>;
    best: Generated<number>;
    lastWonDay: Day | null;
    reminder: Generated<Flag>;
  };
  memberDays: { serverId: string; memberId: string; day: Day; firstGameId: string | null; won: Generated<Flag> };
  standings: {
    serverId: string;
    lastDay: Day;
    period: Period;
    memberId: string;
    points: number;
    soloWins: number;
    channelWins: number;
  };
  preferences: { memberId: string; style: Style };
  soloMarkers: { hash: string; expiresAt: number };
  recaps: {
    serverId: string;
    channelId: string;
    hour: number;
    /** A recap that is turned off keeps its row, which remembers what has been posted. */
    pausedBecause: PauseReason | 'off' | null;
    /** When the schedule next looks at this server; null while paused. */
    wakeAt: number | null;
    /** The last days on which the recap and the reminder were dealt with. */
    recapDay: Day;
    reminderDay: Day;
    /** Set from the first try at a post until its outcome is known. */
    firstTriedAt: number | null;
  };
}

/** Every table with its primary key, each after the tables that it refers to. */
export const PRIMARY_KEYS: { [Table in keyof Schema]: readonly (keyof Schema[Table])[] } = {
  secrets: ['name'],
  receipts: ['sentAt', 'interactionId'],
  servers: ['id'],
  serverWins: ['serverId', 'day'],
  games: ['id'],
  guesses: ['gameId', 'turn'],
  dailyWords: ['serverId', 'deck', 'day'],
  members: ['serverId', 'memberId'],
  memberDays: ['serverId', 'memberId', 'day'],
  standings: ['serverId', 'lastDay', 'period', 'memberId'],
  preferences: ['memberId'],
  soloMarkers: ['hash'],
  recaps: ['serverId'],
};
