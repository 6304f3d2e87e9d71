import { PAGE_OF_ROWS, query, type Slots } from '../query.js';
import { table } from '../table.js';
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

/** The games that the member started or guessed in, in every server. */
export const listGamesOf = query(
  (db, { memberId }: Slots<Member>) =>
    db
      .selectFrom('players')
      .innerJoin('games', 'games.id', 'gameId')
      .selectAll('games')
      .where('memberId', '=', memberId)
      .orderBy('openedAt')
      .orderBy('id'),
  toGame,
);

export const listPageOfGames = query(
  (db, { memberId, afterId }: Slots<Member & { afterId: string }>) =>
    db
      .selectFrom('players')
      .innerJoin('games', 'games.id', 'gameId')
      .selectAll('games')
      .where('memberId', '=', memberId)
      .where('gameId', '>', afterId)
      .orderBy('gameId')
      .limit(PAGE_OF_ROWS),
  toGame,
);

export const deleteConversationsOf = table('servers').deleteBy('ownerId');
export const deletePreferences = table('preferences').deleteBy('memberId');
