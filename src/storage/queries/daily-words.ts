import { sql } from 'kysely';
import type { Day, DayRange } from '../../game/calendar.js';
import type { SoloKind } from '../../game/kinds.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { Flag, Schema } from '../schema.js';
import { table } from '../table.js';

interface Deck {
  serverId: string;
  deck: string;
}

export type DailyWord = Pick<Schema['dailyWords'], 'day' | 'round' | 'words'> & { revealed: Flag };

export const SOLO_PREFIX = 'solo:';

export function soloDeck(language: string, kind: SoloKind = 'solo'): string {
  return `${kind}:${language}`;
}

/** The words of the dates that nobody played. They are no part of the solo deck, whose round they would use up. */
export function archiveDeck(language: string): string {
  return `archive:${language}`;
}

/** A deck's last few words, which are all that any time zone can still be playing. */
export const listLatestDailyWords = query((db, deck: Slots<Deck>) =>
  db
    .selectFrom('dailyWords')
    .select(['day', 'round', 'words', 'revealed'])
    .where((is) => is.and(deck))
    .orderBy('day', 'desc')
    .limit(sql.lit(4)),
);

/** A day's solo word in each language that has been played. */
export const listSoloWords = query((db, day: Slots<{ serverId: string; day: Day }>) =>
  db
    .selectFrom('dailyWords')
    .select([sql<string>`substr(deck, ${sql.lit(SOLO_PREFIX.length + 1)})`.as('language'), 'words as word', 'revealed'])
    .where((is) => is.and(day))
    // The range lets the index skip the channels' decks, in any collation.
    .where((is) => is.between('deck', 'solo', 'solp'))
    .where('deck', 'like', `${SOLO_PREFIX}%`)
    .orderBy('deck'),
);

export const findDailyWord = table('dailyWords').findBy('serverId', 'deck', 'day');
export const listWordsOfRound = table('dailyWords').listBy('serverId', 'deck', 'round');

/** What all of a server's decks have dealt for some days. */
export const listWordsDealt = query((db, { serverId, firstDay, lastDay }: Slots<{ serverId: string } & DayRange>) =>
  db
    .selectFrom('dailyWords')
    .select(['deck', 'day', 'words'])
    .where('serverId', '=', serverId)
    .where((is) => is.between('day', firstDay, lastDay)),
);

/** Stores a deck's words, unless the number of the server's decks that have dealt for that day is no longer `decks`. */
export const insertDailyWord = queryOne(
  (db, { serverId, deck, day, round, words, decks }: Slots<Deck & Omit<DailyWord, 'revealed'> & { decks: number }>) => {
    const count = db
      .selectFrom('dailyWords')
      .select(db.fn.countAll().as('count'))
      .where((is) => is.and({ serverId, day }));
    return db
      .insertInto('dailyWords')
      .columns(['serverId', 'deck', 'day', 'round', 'words'])
      .expression(sql`select ${serverId}, ${deck}, ${day}, ${round}, ${words} where ${count} = ${decks}`)
      .returning('day');
  },
);

export const copyDailyWord = table('dailyWords').insertIfAbsent<'round' | 'words'>();
export const markRevealed = table('dailyWords').update<'revealed'>();

export const moveDailyWord = change((db, { to, ...key }: Slots<Deck & { day: Day; to: string }>) =>
  db
    .updateTable('dailyWords')
    .set({ deck: to })
    .where((is) => is.and(key)),
);
