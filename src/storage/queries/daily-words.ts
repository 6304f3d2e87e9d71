import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';
import { table } from '../table.js';

interface Deck {
  serverId: string;
  deck: string;
}

export type DailyWord = Pick<Schema['dailyWords'], 'day' | 'round' | 'word'> & { revealed: Flag };

export const SOLO_PREFIX = 'solo:';

export function soloDeck(language: string): string {
  return SOLO_PREFIX + language;
}

/** A deck's last few words, which are all that any time zone can still be playing. */
export const listLatestDailyWords = query((db, deck: Slots<Deck>) =>
  db
    .selectFrom('dailyWords')
    .select(['day', 'round', 'word', 'revealed'])
    .where((is) => is.and(deck))
    .orderBy('day', 'desc')
    .limit(sql.lit(4)),
);

/** A day's solo word in each language that has been played. */
export const listSoloWords = query((db, day: Slots<{ serverId: string; day: Day }>) =>
  db
    .selectFrom('dailyWords')
    .select([sql<string>`substr(deck, ${sql.lit(SOLO_PREFIX.length + 1)})`.as('language'), 'word', 'revealed'])
    .where((is) => is.and(day))
    // The range lets the index skip the channels' decks, in any collation.
    .where((is) => is.between('deck', 'solo', 'solp'))
    .where('deck', 'like', `${SOLO_PREFIX}%`)
    .orderBy('deck'),
);

export const listWordsOfRound = table('dailyWords').listBy('serverId', 'deck', 'round');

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

/** Stores the word unless the day has one, and returns whichever stands. */
export const ensureDailyWord = queryOne((db, row: Slots<Deck & Omit<DailyWord, 'revealed'>>) =>
  db
    .insertInto('dailyWords')
    .values(row)
    .onConflict((conflict) => conflict.columns(['serverId', 'deck', 'day']).doUpdateSet({ day: row.day }))
    .returning('word'),
);

export const markRevealed = table('dailyWords').update<'revealed'>();

export const moveDailyWord = change((db, { to, ...key }: Slots<Deck & { day: Day; to: string }>) =>
  db
    .updateTable('dailyWords')
    .set({ deck: to })
    .where((is) => is.and(key)),
);
