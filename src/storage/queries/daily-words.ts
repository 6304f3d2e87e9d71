import type { Day } from '../../game/calendar.js';
import { change, ONE_ROW, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

interface Deck {
  serverId: string;
  deck: string;
}

export type DailyWord = Pick<Schema['dailyWords'], 'day' | 'round' | 'word'>;

export const SOLO_DECK = 'solo';

export const findLatestDailyWord = queryOne((db, deck: Slots<Deck>) =>
  db
    .selectFrom('dailyWords')
    .select(['day', 'round', 'word'])
    .where((is) => is.and(deck))
    .orderBy('day', 'desc')
    .limit(ONE_ROW),
);

export const findDailyWord = queryOne((db, key: Slots<Deck & { day: Day }>) =>
  db
    .selectFrom('dailyWords')
    .select('word')
    .where((is) => is.and(key)),
);

export const listWordsOfRound = query((db, { before, ...round }: Slots<Deck & { round: number; before: Day }>) =>
  db
    .selectFrom('dailyWords')
    .select('word')
    .where((is) => is.and(round))
    .where('day', '<', before),
);

/** The words that a server's other decks have dealt since a day. */
export const listOtherDecksWords = query((db, { serverId, deck, since }: Slots<Deck & { since: Day }>) =>
  db
    .selectFrom('dailyWords')
    .select(['day', 'word'])
    .distinct()
    .where('serverId', '=', serverId)
    .where('day', '>=', since)
    .where('deck', '!=', deck),
);

export const insertDailyWord = change((db, row: Slots<Schema['dailyWords']>) =>
  db
    .insertInto('dailyWords')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);
