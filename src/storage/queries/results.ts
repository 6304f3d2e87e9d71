import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import { query, queryOne } from '../query.js';
import type { MemberKey } from './members.js';

const guessCount = sql<number>`(select count(*) from guesses as turns where turns.game_id = games.id)`.as('guesses');

/** The dailies, solo and channel, that a member has guessed in. */
export const listMemberResults = query((db, { serverId, memberId }: MemberKey) =>
  db
    .selectFrom('games')
    .select(['kind', 'status', 'day', 'expiresAt', guessCount])
    .where('id', 'in', db.selectFrom('guesses').select('gameId').where('memberId', '=', memberId))
    // As an expression, this keeps SQLite from walking all of the server's games in place of the member's.
    .where(sql<string>`server_id || ''`, '=', serverId)
    .where('kind', 'in', ['daily', 'solo']),
);

/** A server's dailies of one day, solo and channel. */
export const listDayResults = query((db, day: { serverId: string; day: Day }) =>
  db
    .selectFrom('games')
    .select(['kind', 'rules', 'status', 'starterId', guessCount])
    .where((is) => is.and(day))
    .orderBy('id'),
);

export const countPlayers = queryOne((db, day: { serverId: string; day: Day }) =>
  db
    .selectFrom('games')
    .innerJoin('guesses', 'guesses.gameId', 'games.id')
    .select((select) => select.fn.count<number>('memberId').distinct().as('count'))
    .where((is) => is.and(day)),
);
