import { FULL_DAY, type Day } from '../../game/calendar.js';
import { guessersOf, type Game, type Guess } from '../../game/game.js';
import type { Transaction } from '../database.js';
import { change, ONE_ROW, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

type GameRow = Schema['games'];
/** Most guesses are their game's starter's, and those leave the member out. */
type StoredGuess = [word: string, guessedAt: number, memberId?: string | null];

interface Place {
  serverId: string;
  place: string;
}

export interface OpenGame {
  game: Game;
  /** The channel daily that counts for the member on this game's day, if they have guessed in one. */
  countingGameId: string | null;
}

export function toGame(row: GameRow): Game {
  const guesses = (JSON.parse(row.guesses) as StoredGuess[]).map(
    ([word, guessedAt, memberId = row.starterId]): Guess => ({ word, memberId, guessedAt }),
  );
  return { ...row, dictionary: row.dictionary === 1, shared: row.shared === 1, guesses };
}

function storeGuesses({ guesses, starterId }: Game): string {
  const store = ({ word, guessedAt, memberId }: Guess): StoredGuess =>
    memberId === starterId ? [word, guessedAt] : [word, guessedAt, memberId];
  return JSON.stringify(guesses.map(store));
}

function loadGame<Parameters>(
  select: (tx: Transaction, parameters: Parameters) => Promise<GameRow | undefined>,
): (tx: Transaction, parameters: Parameters) => Promise<Game | undefined> {
  return (tx, parameters) => select(tx, parameters).then((row) => row && toGame(row));
}

export const findGame = loadGame(
  queryOne((db, key: Slots<{ serverId: string; id: string }>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(key)),
  ),
);

interface Seat {
  serverId: string;
  memberId: string;
  channel: string;
  own: string;
}

const selectOpenGames = query((db, { serverId, memberId, channel, own }: Slots<Seat>) =>
  db
    .selectFrom('games')
    .selectAll()
    .select((outer) =>
      outer
        .selectFrom('results')
        .select('gameId')
        .whereRef('results.serverId', '=', 'games.serverId')
        .where('memberId', '=', memberId)
        .whereRef('results.day', '=', 'games.day')
        .where('game', '=', 'channel')
        .as('countingGameId'),
    )
    .where('serverId', '=', serverId)
    .where('place', 'in', [channel, own])
    .where('endedAt', 'is', null),
);

/** The open games in a member's channel and in their own place. */
export async function listOpenGames(tx: Transaction, seat: Seat): Promise<OpenGame[]> {
  return (await selectOpenGames(tx, seat)).map(({ countingGameId, ...row }) => ({ game: toGame(row), countingGameId }));
}

export const findLastEndedGame = loadGame(
  queryOne((db, place: Slots<Place>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', 'is not', null)
      .orderBy('endedAt', 'desc')
      .orderBy('id', 'desc')
      .limit(ONE_ROW),
  ),
);

const selectGamesPlayedIn = query(
  (db, { memberId, offset, ...place }: Slots<Place & { memberId: string; offset: number }>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', 'is not', null)
      .where((is) =>
        is.exists(
          is
            .selectFrom('players')
            .select('gameId')
            .whereRef('gameId', '=', 'games.id')
            .where('memberId', '=', memberId),
        ),
      )
      .orderBy('endedAt', 'desc')
      .orderBy('id', 'desc')
      .limit(ONE_ROW)
      .offset(offset),
);

export async function findLastGameGuessedIn(
  tx: Transaction,
  player: Place & { memberId: string },
): Promise<Game | undefined> {
  // A starter is among the players even if they never guessed.
  for (let offset = 0; ; offset += 1) {
    const [game] = (await selectGamesPlayedIn(tx, { ...player, offset })).map(toGame);
    if (!game || game.guesses.some(({ memberId }) => memberId === player.memberId)) return game;
  }
}

const selectDaily = loadGame(
  queryOne((db, { since, ...key }: Slots<Place & { day: Day; since: number }>) => {
    const games = db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(key));
    return games.where('endedAt', 'is', null).unionAll(games.where('endedAt', '>=', since));
  }),
);

export function findDaily(tx: Transaction, key: Place & { day: Day }): Promise<Game | undefined> {
  // Places are indexed by when their games ended, and no change of zone moves a date by three days.
  return selectDaily(tx, { ...key, since: (key.day - 3) * FULL_DAY });
}

const insertGameRow = change((db, row: Slots<GameRow>) => db.insertInto('games').values(row));

export function insertGame(tx: Transaction, game: Game): void {
  const { dictionary, shared } = game;
  insertGameRow(tx, { ...game, dictionary: Number(dictionary), shared: Number(shared), guesses: storeGuesses(game) });
}

type Changeable = 'rules' | 'word' | 'clue' | 'starterId' | 'status' | 'openedAt' | 'endedAt' | 'shared' | 'guesses';

const updateGameRow = change((db, { id, ...changes }: Slots<Pick<GameRow, 'id' | Changeable>>) =>
  db.updateTable('games').set(changes).where('id', '=', id),
);

/** Stores a game's new state, and returns it. */
export function saveGame(tx: Transaction, game: Game): Game {
  const { id, rules, word, clue, starterId, status, openedAt, endedAt } = game;
  const [shared, guesses] = [Number(game.shared), storeGuesses(game)];
  updateGameRow(tx, { id, rules, word, clue, starterId, status, openedAt, endedAt, shared, guesses });
  return game;
}

/** Returns nothing if an overlapping action has just done the same. */
export const markExpired = queryOne((db, { id }: Slots<{ id: string }>) =>
  db
    .updateTable('games')
    .set((game) => ({ status: 'expired', endedAt: game.ref('expiresAt') }))
    .where('id', '=', id)
    .where('endedAt', 'is', null)
    .returning('id'),
);

export const markUnshared = change((db, { id }: Slots<{ id: string }>) =>
  db.updateTable('games').set({ shared: 0 }).where('id', '=', id),
);

export const insertPlayer = change((db, player: Slots<Schema['players']>) => db.insertInto('players').values(player));

const deletePlayer = change((db, player: Slots<Schema['players']>) =>
  db.deleteFrom('players').where((is) => is.and(player)),
);

const deleteGameRows = query((db, { serverId, limit }: Slots<{ serverId: string; limit: number }>) =>
  db
    .deleteFrom('games')
    .where('id', 'in', db.selectFrom('games').select('id').where('serverId', '=', serverId).limit(limit))
    .returningAll(),
);

/** Deletes up to `limit` of a server's games, with their players, and returns how many. */
export async function deleteSomeGames(tx: Transaction, serverId: string, limit: number): Promise<number> {
  const games = (await deleteGameRows(tx, { serverId, limit })).map(toGame);
  for (const game of games) {
    for (const memberId of new Set([game.starterId, ...guessersOf(game)])) {
      if (memberId !== null) deletePlayer(tx, { memberId, gameId: game.id });
    }
  }
  return games.length;
}
