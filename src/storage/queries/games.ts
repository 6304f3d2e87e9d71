import type { Day } from '../../game/calendar.js';
import type { Transaction } from '../database.js';
import { ONE_ROW, query, queryOne } from '../query.js';
import type { Schema } from '../schema.js';

type GameRow = Schema['games'];
export type Guess = Omit<Schema['guesses'], 'gameId' | 'turn'>;

export interface Game extends Omit<GameRow, 'dictionary' | 'shared'> {
  dictionary: boolean;
  shared: boolean;
  guesses: Guess[];
}

interface Place {
  serverId: string;
  place: string;
}

/** Where a member's solo games are played, in place of a channel. */
export function soloPlace(memberId: string): string {
  return `@${memberId}`;
}

const selectGuesses = query((db, { gameId }: { gameId: string }) =>
  db.selectFrom('guesses').select(['word', 'memberId', 'guessedAt']).where('gameId', '=', gameId).orderBy('turn'),
);

async function withGuesses(tx: Transaction, row: GameRow): Promise<Game> {
  const guesses = await selectGuesses(tx, { gameId: row.id });
  return { ...row, dictionary: row.dictionary === 1, shared: row.shared === 1, guesses };
}

/** Turns a query for games' rows into one for whole games. */
function loadGames<Parameters>(
  select: (tx: Transaction, parameters: Parameters) => Promise<GameRow[]>,
): (tx: Transaction, parameters: Parameters) => Promise<Game[]> {
  return async (tx, parameters) => {
    const games: Game[] = [];
    for (const row of await select(tx, parameters)) games.push(await withGuesses(tx, row));
    return games;
  };
}

function loadGame<Parameters>(
  select: (tx: Transaction, parameters: Parameters) => Promise<GameRow | undefined>,
): (tx: Transaction, parameters: Parameters) => Promise<Game | undefined> {
  return async (tx, parameters) => {
    const row = await select(tx, parameters);
    return row && withGuesses(tx, row);
  };
}

export const findGame = loadGame(
  queryOne((db, key: { serverId: string; id: string }) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(key)),
  ),
);

export const listOpenGames = loadGames(
  query((db, place: Place) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', 'is', null),
  ),
);

export const findLastEndedGame = loadGame(
  queryOne((db, place: Place) =>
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

export const findLastGameGuessedIn = loadGame(
  queryOne((db, { memberId, ...place }: Place & { memberId: string }) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', 'is not', null)
      .where((is) =>
        is.exists(
          is.selectFrom('guesses').select('turn').whereRef('gameId', '=', 'games.id').where('memberId', '=', memberId),
        ),
      )
      .orderBy('endedAt', 'desc')
      .orderBy('id', 'desc')
      .limit(ONE_ROW),
  ),
);

export const findDaily = loadGame(
  queryOne((db, key: Place & { day: Day }) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(key)),
  ),
);

const insertGameRow = query((db, row: GameRow) => db.insertInto('games').values(row));

export async function insertGame(tx: Transaction, game: Omit<Game, 'guesses'>): Promise<Game> {
  await insertGameRow(tx, { ...game, dictionary: Number(game.dictionary), shared: Number(game.shared) });
  return { ...game, guesses: [] };
}

type Changeable = 'rules' | 'word' | 'status' | 'openedAt' | 'endedAt' | 'shared';

const updateGameRow = query((db, { id, ...changes }: Pick<GameRow, 'id' | Changeable>) =>
  db.updateTable('games').set(changes).where('id', '=', id),
);

export async function updateGame(tx: Transaction, game: Game, changes: Partial<Pick<Game, Changeable>>): Promise<Game> {
  const updated = { ...game, ...changes };
  const { id, rules, word, status, openedAt, endedAt, shared } = updated;
  await updateGameRow(tx, { id, rules, word, status, openedAt, endedAt, shared: Number(shared) });
  return updated;
}

const insertGuessRow = query((db, row: Schema['guesses']) => db.insertInto('guesses').values(row));

export async function insertGuess(tx: Transaction, game: Game, guess: Guess): Promise<Game> {
  await insertGuessRow(tx, { gameId: game.id, turn: game.guesses.length + 1, ...guess });
  return { ...game, guesses: [...game.guesses, guess] };
}

export const deleteSomeGames = query((db, { serverId, limit }: { serverId: string; limit: number }) =>
  db
    .deleteFrom('games')
    .where('id', 'in', db.selectFrom('games').select('id').where('serverId', '=', serverId).limit(limit))
    .returning('id'),
);
