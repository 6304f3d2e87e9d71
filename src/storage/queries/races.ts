import type { Game } from '../../game/game.js';
import type { Race } from '../../game/race.js';
import type { Transaction } from '../database.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { RaceCard, Schema } from '../schema.js';
import { toGame } from './games.js';

type RaceRow = Schema['races'];

export type RaceKey = Pick<Race, 'serverId' | 'id'>;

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

const selectRace = queryOne((db, key: Slots<RaceKey>) =>
  db
    .selectFrom('races')
    .selectAll()
    .where((is) => is.and(key)),
);

export async function findRace(tx: Transaction, { serverId, id }: RaceKey): Promise<StoredRace | undefined> {
  const row = await selectRace(tx, { serverId, id });
  return row && fromRow(row);
}

const selectRaceOfGame = queryOne((db, { serverId, gameId }: Slots<{ serverId: string; gameId: string }>) =>
  db
    .selectFrom('races')
    .selectAll()
    .where('serverId', '=', serverId)
    .where('id', '=', db.selectFrom('racers').select('raceId').where('gameId', '=', gameId)),
);

export async function findRaceOfGame(
  tx: Transaction,
  key: { serverId: string; gameId: string },
): Promise<StoredRace | undefined> {
  const row = await selectRaceOfGame(tx, key);
  return row && fromRow(row);
}

const selectRacesOf = query((db, { memberId }: Slots<{ memberId: string }>) =>
  db
    .selectFrom('races')
    .selectAll()
    .where((is) => is.or({ starterId: memberId, opponentId: memberId }))
    .orderBy('endsAt'),
);

/** The races that the member started or was challenged to, in every server. */
export async function listRacesOf(tx: Transaction, memberId: string): Promise<StoredRace[]> {
  return (await selectRacesOf(tx, { memberId })).map(fromRow);
}

const insertRaceRow = change((db, row: Slots<RaceRow>) => db.insertInto('races').values(row));

export function insertRace(tx: Transaction, { race, card }: StoredRace): void {
  const flags = { duel: Number(race.duel), dictionary: Number(race.dictionary), byChannel: Number(card.byChannel) };
  insertRaceRow(tx, { ...race, ...card, ...flags });
}

type Changeable = keyof RaceKey | keyof RaceCard | 'starterId' | 'opponentId' | 'endedAt' | 'rematchId';

const updateRaceRow = change((db, { serverId, id, ...changes }: Slots<Pick<RaceRow, Changeable>>) =>
  db
    .updateTable('races')
    .set(changes)
    .where((is) => is.and({ serverId, id })),
);

/** Stores a race's new state, and returns it. */
export function saveRace<Stored extends StoredRace>(tx: Transaction, stored: Stored): Stored {
  const { serverId, id, starterId, opponentId, endedAt, rematchId } = stored.race;
  const byChannel = Number(stored.card.byChannel);
  updateRaceRow(tx, { serverId, id, starterId, opponentId, endedAt, rematchId, ...stored.card, byChannel });
  return stored;
}

export const insertRacer = change((db, racer: Slots<{ gameId: string; raceId: string }>) =>
  db.insertInto('racers').values(racer),
);

export const saveRank = change((db, { gameId, ...standing }: Slots<{ gameId: string; rank: number; rivals: number }>) =>
  db.updateTable('racers').set(standing).where('gameId', '=', gameId),
);

const selectRacersGames = query((db, { raceId }: Slots<{ raceId: string }>) =>
  db.selectFrom('racers').innerJoin('games', 'games.id', 'gameId').selectAll('games').where('raceId', '=', raceId),
);

export async function listRacersGames(tx: Transaction, raceId: string): Promise<Game[]> {
  return (await selectRacersGames(tx, { raceId })).map(toGame);
}

export interface RaceResult {
  raceId: string;
  /** These three are null if the member never found the word. */
  rank: number | null;
  rivals: number | null;
  guesses: number | null;
}

const selectRaceResults = query((db, place: Slots<{ serverId: string; place: string }>) =>
  db
    .selectFrom('games')
    .innerJoin('racers', 'gameId', 'games.id')
    .select(['raceId', 'rank', 'rivals', 'guesses'])
    .where((is) => is.and(place))
    .where('sealed', '=', 0),
);

/** The races that are over, of those played in one member's place. */
export async function listRaceResults(
  tx: Transaction,
  place: { serverId: string; place: string },
): Promise<RaceResult[]> {
  return (await selectRaceResults(tx, place)).map(({ guesses, ...result }) => ({
    ...result,
    guesses: result.rank === null ? null : (JSON.parse(guesses) as unknown[]).length,
  }));
}
