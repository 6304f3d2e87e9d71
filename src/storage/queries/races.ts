import { sql } from 'kysely';
import { MINUTE } from '../../game/calendar.js';
import type { Race } from '../../game/race.js';
import type { Transaction } from '../database.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { RaceCard, Schema } from '../schema.js';
import { table } from '../table.js';
import { splitWords, toGame } from './games.js';

type RaceRow = Schema['races'];

export interface StoredRace {
  race: Race;
  card: RaceCard;
}

function fromRow({ replyKey, replyUntil, messageId, byChannel, rounds, ...race }: RaceRow): StoredRace {
  const all = splitWords(race.words);
  const boards = all.length / rounds;
  const words = Array.from(
    { length: rounds },
    (_, n) => all.slice(n * boards, (n + 1) * boards) as [string, ...string[]],
  );
  return {
    race: { ...race, words, duel: race.duel === 1, dictionary: race.dictionary === 1 },
    card: { replyKey, replyUntil, messageId, byChannel: byChannel === 1 },
  };
}

export const findRace = table('races', fromRow).findBy('serverId', 'id');

/** A racer's game's race, and which of its rounds the game is. */
export const findRaceOfGame = queryOne(
  (db, { serverId, gameId }: Slots<{ serverId: string; gameId: string }>) =>
    db
      .selectFrom('racers')
      .innerJoin('races', 'races.id', 'raceId')
      .selectAll('races')
      .select('round')
      .where('serverId', '=', serverId)
      .where('gameId', '=', gameId),
  ({ round, ...row }) => ({ round, ...fromRow(row) }),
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
  insertRaceRow(tx, { ...race, ...card, ...flags, words: race.words.flat().join(' '), rounds: race.words.length });
}

const updateRaceRow = table('races').update<keyof RaceCard | 'starterId' | 'opponentId' | 'endedAt' | 'rematchId'>();

/** Stores a race's new state, and returns it. */
export function saveRace<Stored extends StoredRace>(tx: Transaction, stored: Stored): Stored {
  const { serverId, id, starterId, opponentId, endedAt, rematchId } = stored.race;
  const byChannel = Number(stored.card.byChannel);
  updateRaceRow(tx, { serverId, id, starterId, opponentId, endedAt, rematchId, ...stored.card, byChannel });
  return stored;
}

export const insertRacer = table('racers').insertIfAbsent<'raceId' | 'round'>();
export const saveRank = table('racers').update<'rank' | 'rivals'>();

/** In the order of their rounds. */
export const listRacersGames = query(
  (db, { raceId }: Slots<{ raceId: string }>) =>
    db
      .selectFrom('racers')
      .innerJoin('games', 'games.id', 'gameId')
      .selectAll('games')
      .where('raceId', '=', raceId)
      .orderBy('round'),
  toGame,
);

/** The games of a race in one member's place, in the order of their rounds. */
export const listOwnRounds = query(
  (db, { raceId, ...place }: Slots<{ raceId: string; serverId: string; place: string }>) =>
    db
      .selectFrom('games')
      .innerJoin('racers', 'gameId', 'games.id')
      .selectAll('games')
      .where((is) => is.and(place))
      // The concatenation keeps the planner from starting with the race, which may have thousands of games.
      .where(sql<string>`race_id || ''`, '=', raceId)
      .orderBy('round'),
  toGame,
);

export const countRacers = queryOne((db, { raceId }: Slots<{ raceId: string }>) =>
  db
    .selectFrom('racers')
    .select(sql<number>`cast(count(*) as integer)`.as('racers'))
    .where('raceId', '=', raceId)
    .where('round', '=', 0),
);

/** Does to all of a race's stored games what `unseal` does to one. */
export const unsealGames = change((db, { raceId, endedAt }: Slots<{ raceId: string; endedAt: number }>) =>
  db
    .updateTable('games')
    .set({
      sealed: 0,
      status: sql`case when ended_at is null then 'expired' else status end`,
      endedAt: sql`coalesce(ended_at, ${endedAt})`,
    })
    .where('id', 'in', db.selectFrom('racers').select('gameId').where('raceId', '=', raceId)),
);

export interface RaceResult {
  raceId: string;
  round: number;
  /** These two are only in a race's first round, and only if the member found a word. */
  rank: number | null;
  rivals: number | null;
  /** Null if the member never found this round's word, or if it had several, which take more guesses. */
  guesses: number | null;
}

/** The rounds that were played in one member's place, of the races that are over. */
export const listRaceResults = query(
  (db, place: Slots<{ serverId: string; place: string }>) =>
    db
      .selectFrom('games')
      .innerJoin('racers', 'gameId', 'games.id')
      .select(['raceId', 'round', 'rank', 'rivals', 'words', 'guesses', 'status'])
      .where((is) => is.and(place))
      .where('sealed', '=', 0),
  ({ words, guesses, status, ...result }): RaceResult => ({
    ...result,
    guesses: status === 'won' && splitWords(words).length === 1 ? (JSON.parse(guesses) as unknown[]).length : null,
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

/** Of the races that are on in a channel, the first to end in which a member may open a word that they have not. */
export const findRaceToJoin = queryOne(
  (db, { now, memberId, ...channel }: Slots<{ serverId: string; channelId: string; memberId: string; now: number }>) =>
    db
      .selectFrom('races')
      .select(['id', 'duel', 'starterId', 'opponentId', 'rounds', 'minutes', 'endsAt'])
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
              .where('round', '=', sql<number>`races.rounds - 1`)
              .where('games.starterId', '=', memberId),
          ),
        ),
      )
      .orderBy('endsAt')
      .limit(1),
);
