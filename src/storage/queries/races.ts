import { sql } from 'kysely';
import { MINUTE } from '../../game/calendar.js';
import type { Race } from '../../game/race.js';
import type { Transaction } from '../database.js';
import { query, queryOne, type Slots } from '../query.js';
import type { RaceCard, Schema } from '../schema.js';
import { table } from '../table.js';
import { toGame } from './games.js';

type RaceRow = Schema['races'];

export interface StoredRace {
  race: Race;
  card: RaceCard;
}

function fromRow({ replyKey, replyUntil, messageId, byChannel, ...race }: RaceRow): StoredRace {
  return {
    race: { ...race, duel: race.duel === 1, dictionary: race.dictionary === 1 },
    card: { replyKey, replyUntil, messageId, byChannel: byChannel === 1 },
  };
}

export const findRace = table('races', fromRow).findBy('serverId', 'id');

export const findRaceOfGame = queryOne(
  (db, { serverId, gameId }: Slots<{ serverId: string; gameId: string }>) =>
    db
      .selectFrom('races')
      .selectAll()
      .where('serverId', '=', serverId)
      .where('id', '=', db.selectFrom('racers').select('raceId').where('gameId', '=', gameId)),
  fromRow,
);

/** The races that the member started or was challenged to, in every server. */
export const listRacesOf = query(
  (db, { memberId }: Slots<{ memberId: string }>) =>
    db
      .selectFrom('races')
      .selectAll()
      .where((is) => is.or({ starterId: memberId, opponentId: memberId }))
      .orderBy('endsAt'),
  fromRow,
);

const insertRaceRow = table('races').insert();

export function insertRace(tx: Transaction, { race, card }: StoredRace): void {
  const flags = { duel: Number(race.duel), dictionary: Number(race.dictionary), byChannel: Number(card.byChannel) };
  insertRaceRow(tx, { ...race, ...card, ...flags });
}

const updateRaceRow = table('races').update<keyof RaceCard | 'starterId' | 'opponentId' | 'endedAt' | 'rematchId'>();

/** Stores a race's new state, and returns it. */
export function saveRace<Stored extends StoredRace>(tx: Transaction, stored: Stored): Stored {
  const { serverId, id, starterId, opponentId, endedAt, rematchId } = stored.race;
  const byChannel = Number(stored.card.byChannel);
  updateRaceRow(tx, { serverId, id, starterId, opponentId, endedAt, rematchId, ...stored.card, byChannel });
  return stored;
}

export const insertRacer = table('racers').insertIfAbsent<'raceId'>();
export const saveRank = table('racers').update<'rank' | 'rivals'>();

export const listRacersGames = query(
  (db, { raceId }: Slots<{ raceId: string }>) =>
    db.selectFrom('racers').innerJoin('games', 'games.id', 'gameId').selectAll('games').where('raceId', '=', raceId),
  toGame,
);

export interface RaceResult {
  raceId: string;
  /** These three are null if the member never found the word. */
  rank: number | null;
  rivals: number | null;
  guesses: number | null;
}

/** The races that are over, of those played in one member's place. */
export const listRaceResults = query(
  (db, place: Slots<{ serverId: string; place: string }>) =>
    db
      .selectFrom('games')
      .innerJoin('racers', 'gameId', 'games.id')
      .select(['raceId', 'rank', 'rivals', 'guesses'])
      .where((is) => is.and(place))
      .where('sealed', '=', 0),
  ({ guesses, ...result }): RaceResult => ({
    ...result,
    guesses: result.rank === null ? null : (JSON.parse(guesses) as unknown[]).length,
  }),
);

/** Of the races that are on in a channel, the one that began first. */
export const findOldestRaceOn = queryOne(
  (db, { now, ...channel }: Slots<{ serverId: string; channelId: string; now: number }>) =>
    db
      .selectFrom('races')
      .select('id')
      .where((is) => is.and(channel))
      .where('endedAt', 'is', null)
      .where('endsAt', '>', now)
      .orderBy(sql`ends_at - minutes * ${sql.lit(MINUTE)}`)
      .orderBy('id')
      .limit(1),
);

/** Of the races that are on in a channel, the first to end that a member may join and has not. */
export const findRaceToJoin = queryOne(
  (db, { now, memberId, ...channel }: Slots<{ serverId: string; channelId: string; memberId: string; now: number }>) =>
    db
      .selectFrom('races')
      .select(['id', 'duel', 'starterId', 'opponentId', 'endsAt'])
      .where((is) => is.and(channel))
      .where('endedAt', 'is', null)
      .where('endsAt', '>', now)
      .where((is) => is.or([is('duel', '=', 0), is('starterId', '=', memberId), is('opponentId', '=', memberId)]))
      .where((is) =>
        is.not(
          is.exists(
            is
              .selectFrom('racers')
              .innerJoin('games', 'games.id', 'gameId')
              .select('gameId')
              .whereRef('raceId', '=', 'races.id')
              .where('games.starterId', '=', memberId),
          ),
        ),
      )
      .orderBy('endsAt')
      .limit(1),
);
