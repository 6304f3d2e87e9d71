import type { Transaction } from '../database.js';
import { query } from '../query.js';
import type { MemberKey } from './members.js';

interface Member {
  memberId: string;
}

/** Every server that holds something of the member's, in the order in which to lock them. */
export const listServersOf = query((db, { memberId }: Member) =>
  db
    .selectFrom('members')
    .select('serverId')
    .where('memberId', '=', memberId)
    .union(db.selectFrom('games').select('serverId').where('starterId', '=', memberId))
    .union(
      db
        .selectFrom('guesses')
        .innerJoin('games', 'games.id', 'guesses.gameId')
        .select('serverId')
        .where('memberId', '=', memberId),
    )
    .union(db.selectFrom('servers').select('id as serverId').where('ownerId', '=', memberId))
    .orderBy('serverId'),
);

export const listGamesOf = query((db, { memberId }: Member) =>
  db
    .selectFrom('games')
    .selectAll()
    .where(
      'id',
      'in',
      db
        .selectFrom('games')
        .select('id')
        .where('starterId', '=', memberId)
        .union(db.selectFrom('guesses').select('gameId as id').where('memberId', '=', memberId)),
    )
    .orderBy('openedAt'),
);

export const listGuessesOf = query((db, { memberId }: Member) =>
  db
    .selectFrom('guesses')
    .select(['gameId', 'turn', 'word', 'guessedAt'])
    .where('memberId', '=', memberId)
    .orderBy('turn'),
);

export const listStandingsOf = query((db, key: MemberKey) =>
  db
    .selectFrom('standings')
    .select(['period', 'lastDay', 'points', 'soloWins', 'channelWins'])
    .where((is) => is.and(key))
    .orderBy('lastDay'),
);

const IN_SERVER = [
  query((db, key: MemberKey) => db.deleteFrom('members').where((is) => is.and(key))),
  query((db, key: MemberKey) => db.deleteFrom('memberDays').where((is) => is.and(key))),
  query((db, key: MemberKey) => db.deleteFrom('standings').where((is) => is.and(key))),
];

const EVERYWHERE = [
  query((db, { memberId }: Member) => db.deleteFrom('servers').where('ownerId', '=', memberId)),
  query((db, { memberId }: Member) => db.deleteFrom('preferences').where('memberId', '=', memberId)),
  query((db, { memberId }: Member) =>
    db.deleteFrom('games').where('starterId', '=', memberId).where('kind', '=', 'solo'),
  ),
  // Shared games stay whole for the others who played them, with the member's ID and clues taken out.
  query((db, { memberId }: Member) =>
    db.updateTable('games').set({ starterId: null, clue: null }).where('starterId', '=', memberId),
  ),
  query((db, { memberId }: Member) =>
    db.updateTable('guesses').set({ memberId: null }).where('memberId', '=', memberId),
  ),
];

export async function eraseMember(tx: Transaction, memberId: string, serverIds: readonly string[]): Promise<void> {
  for (const serverId of serverIds) for (const erase of IN_SERVER) await erase(tx, { serverId, memberId });
  for (const erase of EVERYWHERE) await erase(tx, { memberId });
}
