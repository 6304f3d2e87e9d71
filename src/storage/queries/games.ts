import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { FULL_DAY, type Day } from '../../game/calendar.js';
import { guessersOf, privatePlace, type Game, type Guess, type Hidden } from '../../game/game.js';
import { KINDS, PRIVATE_KINDS, type Traits } from '../../game/kinds.js';
import type { Transaction } from '../database.js';
import { isSqlite, ONE_ROW, query, queryOne, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';
import { table } from '../table.js';
import { SOLO_PREFIX } from './daily-words.js';
import type { MemberKey } from './members.js';
import { playersOfDay } from './results.js';

type GameRow = Schema['games'];
/** Most guesses are their game's starter's, and those leave the member out. */
type StoredGuess = [word: string, guessedAt: number, memberId?: string | null];

interface Place {
  serverId: string;
  place: string;
}

export interface OpenGame {
  game: Game;
  /** The daily of its kind that counts for the member on this game's day, if they have guessed in one. */
  countingGameId: string | null;
  /** Whether a recap has named the solo word of this game's day. */
  soloWordRevealed: boolean;
}

/** No word has a space, so a game's words are stored with one between them. */
export const splitWords = (stored: string): Hidden => stored.split(' ') as [string, ...string[]];

export function toGame(row: GameRow): Game {
  const guesses: Guess[] = [];
  for (const [word, guessedAt, memberId = row.starterId] of JSON.parse(row.guesses) as StoredGuess[]) {
    guesses.push({ word, memberId, guessedAt });
  }
  const words = splitWords(row.words);
  return {
    ...row,
    dictionary: row.dictionary === 1,
    shared: row.shared === 1,
    sealed: row.sealed === 1,
    words,
    guesses,
  };
}

function storeGuesses({ guesses, starterId }: Game): string {
  const store = ({ word, guessedAt, memberId }: Guess): StoredGuess =>
    memberId === starterId ? [word, guessedAt] : [word, guessedAt, memberId];
  return JSON.stringify(guesses.map(store));
}

export const findGame = table('games', toGame).findBy('serverId', 'id');

type Visitor = MemberKey & { channelId: string };
type OpenGamesQuery = SelectQueryBuilder<
  Schema,
  'games',
  GameRow & { countingGameId: string | null; revealed: Flag | null }
>;

/** The open games in a member's channel, and in their place for each kind of private game. */
export const listOpenGames = query(
  (db, { serverId, memberId, channelId }: Slots<Visitor>) => {
    const day = sql.ref<Day>('games.day');
    // Each place has a select of its own, since SQLite would build a table for `place in (…)` at every action.
    const openAt = (place: RawBuilder<string>, game: Traits['recordedAs']): OpenGamesQuery => {
      const counting = db
        .selectFrom('results')
        .select('gameId')
        .where((is) => is.and({ serverId, memberId, day, game: game ?? '' }));
      const deck = sql<string>`${sql.lit(SOLO_PREFIX)} || games.language`;
      const revealed = db
        .selectFrom('dailyWords')
        .select('revealed')
        .where((is) => is.and({ serverId, deck, day }));
      return db
        .selectFrom('games')
        .selectAll()
        .select([
          sql<string | null>`${game === null ? sql`null` : counting}`.as('countingGameId'),
          sql<Flag | null>`${game === 'solo' ? revealed : sql`0`}`.as('revealed'),
        ])
        .where((is) => is.and({ serverId, place, endedAt: null }));
    };
    return PRIVATE_KINDS.reduce(
      (select, kind) => {
        const place = sql<string>`replace(${sql.lit(privatePlace('*', kind))}, '*', ${memberId})`;
        return select.unionAll(openAt(place, KINDS[kind].recordedAs));
      },
      openAt(channelId, 'channel'),
    );
  },
  ({ countingGameId, revealed, ...row }): OpenGame => ({
    game: toGame(row),
    countingGameId,
    soloWordRevealed: revealed === 1,
  }),
);

export const listGamesEndedSince = query(
  (db, { since, ...place }: Slots<Place & { since: number }>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', '>=', since),
  toGame,
);

/** As stored, so some may have run out of time. */
export const listOpenGamesAt = query(
  (db, { serverId, place }: Slots<Place>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and({ serverId, place, endedAt: null })),
  toGame,
);

export const findLastEndedGame = queryOne(
  (db, place: Slots<Place>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', 'is not', null)
      .where('status', '!=', 'cancelled')
      .orderBy('endedAt', 'desc')
      .orderBy('id', 'desc')
      .limit(ONE_ROW),
  toGame,
);

const selectGamesPlayedIn = query(
  (db, { memberId, offset, ...place }: Slots<Place & { memberId: string; offset: number }>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(place))
      .where('endedAt', 'is not', null)
      .where('status', '!=', 'cancelled')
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

/** Places are indexed by when their games ended, and no change of zone moves a date by three days. */
const endedSince = (day: Day): number => (day - 3) * FULL_DAY;

const selectDailies = query((db, { since, ...key }: Slots<Place & { day: Day; since: number }>) => {
  const games = db
    .selectFrom('games')
    .selectAll()
    .where((is) => is.and(key))
    .where('status', '!=', 'cancelled');
  return games.where('endedAt', 'is', null).unionAll(games.where('endedAt', '>=', since));
});

/** A channel has one of a date, and a member one for each language. */
export async function listDailies(tx: Transaction, key: Place & { day: Day }): Promise<Game[]> {
  return (await selectDailies(tx, { ...key, since: endedSince(key.day) })).map(toGame);
}

export async function findDaily(tx: Transaction, key: Place & { day: Day }): Promise<Game | undefined> {
  return (await listDailies(tx, key))[0];
}

const selectDaysEnded = query(
  (db, { since, ...place }: Slots<Place & { since: number }>) =>
    db
      .selectFrom('games')
      .select('day')
      .where((is) => is.and(place))
      .where('endedAt', '>=', since),
  ({ day }) => day,
);

/** The dates of a place's finished games: all from `day` on, and perhaps some earlier. */
export function listDaysEnded(tx: Transaction, { day, ...place }: Place & { day: Day }): Promise<(Day | null)[]> {
  return selectDaysEnded(tx, { since: endedSince(day), ...place });
}

/** Everyone's finished archive games of a date. */
export const listArchiveGames = query(
  (db, key: Slots<{ serverId: string; day: Day; language: string }>) =>
    db
      .selectFrom('games')
      .selectAll()
      .where((is) => is.and(key))
      .where('kind', '=', sql.lit('archive'))
      .where('endedAt', 'is not', null),
  toGame,
);

interface SharedGames {
  serverId: string;
  day: Day;
  limit: number;
}

/** The solo games of a day whose players have shared them, the latest first. */
export const listSharedGames = query(
  (db, { serverId, day, limit }: Slots<SharedGames>) =>
    db
      .selectFrom('results')
      .innerJoin('games', 'games.id', 'gameId')
      .selectAll('games')
      .where('results.serverId', '=', serverId)
      .where('results.day', '=', day)
      .$if(isSqlite(db), (select) => select.where('memberId', 'in', playersOfDay(db, { serverId, day })))
      .where((is) => is.and({ game: 'solo', voided: 0, shared: 1 }))
      .orderBy('endedAt', 'desc')
      .limit(limit),
  toGame,
);

const insertGameRow = table('games').insert();

export function insertGame(tx: Transaction, game: Game): void {
  const flags = { dictionary: Number(game.dictionary), shared: Number(game.shared), sealed: Number(game.sealed) };
  insertGameRow(tx, { ...game, ...flags, words: game.words.join(' '), guesses: storeGuesses(game) });
}

type Changeable =
  'rules' | 'words' | 'clue' | 'starterId' | 'status' | 'openedAt' | 'endedAt' | 'shared' | 'sealed' | 'guesses';

const updateGameRow = table('games').update<Changeable>();

/** Stores a game's new state, and returns it. */
export function saveGame(tx: Transaction, game: Game): Game {
  const { id, rules, clue, starterId, status, openedAt, endedAt } = game;
  const flags = { shared: Number(game.shared), sealed: Number(game.sealed) };
  updateGameRow(tx, {
    id,
    rules,
    words: game.words.join(' '),
    clue,
    starterId,
    status,
    openedAt,
    endedAt,
    ...flags,
    guesses: storeGuesses(game),
  });
  return game;
}

const updateGuesses = table('games').update<'rules' | 'words' | 'guesses'>();

/** Stores a guess that leaves its game open. Unlike `saveGame`, it rewrites no index. */
export function saveMiss(tx: Transaction, game: Game): void {
  updateGuesses(tx, { id: game.id, rules: game.rules, words: game.words.join(' '), guesses: storeGuesses(game) });
}

/** Returns nothing if an overlapping action has just done the same. */
export const markExpired = queryOne((db, { id, endedAt }: Slots<{ id: string; endedAt: number }>) =>
  db
    .updateTable('games')
    .set({ status: 'expired', endedAt })
    .where('id', '=', id)
    .where('endedAt', 'is', null)
    .returning('id'),
);

export const saveShared = table('games').update<'shared'>();
export const insertPlayer = table('players').insert();
export const deletePlayer = table('players').deleteBy('memberId', 'gameId');

export const deleteGame = table('games').deleteBy('id');

/** Deletes a private game as if it had never been opened. */
export function discardGame(tx: Transaction, id: string, memberId: string): void {
  deleteGame(tx, { id });
  deletePlayer(tx, { memberId, gameId: id });
}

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

export const findAnyGame = queryOne((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('games').select('id').where('serverId', '=', serverId).limit(ONE_ROW),
);
