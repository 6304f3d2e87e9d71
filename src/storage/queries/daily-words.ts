import type { Day } from '../../game/calendar.js';
import { ONE_ROW, query, queryOne } from '../query.js';
import type { Schema } from '../schema.js';

interface Deck {
  serverId: string;
  deck: string;
}

export const SOLO_DECK = 'solo';

export const findLatestDailyWord = queryOne((db, deck: Deck) =>
  db
    .selectFrom('dailyWords')
    .select(['day', 'round', 'word'])
    .where((is) => is.and(deck))
    .orderBy('day', 'desc')
    .limit(ONE_ROW),
);

export const findDailyWord = queryOne((db, key: Deck & { day: Day }) =>
  db
    .selectFrom('dailyWords')
    .select('word')
    .where((is) => is.and(key)),
);

export const listWordsOfRound = query((db, round: Deck & { round: number }) =>
  db
    .selectFrom('dailyWords')
    .select('word')
    .where((is) => is.and(round)),
);

export const findWordOfDay = queryOne((db, key: { serverId: string; day: Day; word: string }) =>
  db
    .selectFrom('dailyWords')
    .select('word')
    .where((is) => is.and(key))
    .limit(ONE_ROW),
);

export const listWordsOfDay = query((db, day: { serverId: string; day: Day }) =>
  db
    .selectFrom('dailyWords')
    .select('word')
    .distinct()
    .where((is) => is.and(day)),
);

export const insertDailyWord = query((db, row: Schema['dailyWords']) => db.insertInto('dailyWords').values(row));
