import type { Game } from '../../game/game.js';
import type { Transaction } from '../database.js';
import { change, PAGE_OF_ROWS, query, type Slots } from '../query.js';
import { toGame } from './games.js';

interface Member {
  memberId: string;
}

/** Every server that holds something of the member's. */
export const listServersOf = query((db, { memberId }: Slots<Member>) =>
  db
    .selectFrom('members')
    .select('serverId')
    .where('memberId', '=', memberId)
    .union(
      db
        .selectFrom('players')
        .innerJoin('games', 'games.id', 'gameId')
        .select('serverId')
        .where('memberId', '=', memberId),
    )
    .union(
      db
        .selectFrom('races')
        .select('serverId')
        .where((is) => is.or({ starterId: memberId, opponentId: memberId })),
    )
    .union(db.selectFrom('servers').select('id as serverId').where('ownerId', '=', memberId))
    .orderBy('serverId'),
);

const selectGamesOf = query((db, { memberId }: Slots<Member>) =>
  db
    .selectFrom('players')
    .innerJoin('games', 'games.id', 'gameId')
    .selectAll('games')
    .where('memberId', '=', memberId)
    .orderBy('openedAt')
    .orderBy('id'),
);

/** The games that the member started or guessed in, in every server. */
export async function listGamesOf(tx: Transaction, member: Member): Promise<Game[]> {
  return (await selectGamesOf(tx, member)).map(toGame);
}

const selectPageOfGames = query((db, { memberId, afterId }: Slots<Member & { afterId: string }>) =>
  db
    .selectFrom('players')
    .innerJoin('games', 'games.id', 'gameId')
    .selectAll('games')
    .where('memberId', '=', memberId)
    .where('gameId', '>', afterId)
    .orderBy('gameId')
    .limit(PAGE_OF_ROWS),
);

export async function listPageOfGames(tx: Transaction, page: Member & { afterId: string }): Promise<Game[]> {
  return (await selectPageOfGames(tx, page)).map(toGame);
}

export const deleteGame = change((db, { id }: Slots<{ id: string }>) => db.deleteFrom('games').where('id', '=', id));

const ERASURES = [
  change((db, { memberId }: Slots<Member>) => db.deleteFrom('servers').where('ownerId', '=', memberId)),
  change((db, { memberId }: Slots<Member>) => db.deleteFrom('preferences').where('memberId', '=', memberId)),
];

/** Deletes the member's own conversations, and their preferences. */
export function eraseMember(tx: Transaction, member: Member): void {
  for (const erase of ERASURES) erase(tx, member);
}
