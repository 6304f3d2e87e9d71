import { sql } from 'kysely';
import type { Day } from '../../game/calendar.js';
import { change, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

export type Card = Schema['cards'];
export type CardKey = Pick<Card, 'serverId' | 'day' | 'kind'>;

export const findCard = queryOne((db, key: Slots<CardKey>) =>
  db
    .selectFrom('cards')
    .selectAll()
    .where((is) => is.and(key)),
);

export const saveCard = change((db, { serverId, day, kind, ...rest }: Slots<Card>) =>
  db
    .insertInto('cards')
    .values({ serverId, day, kind, ...rest })
    .onConflict((conflict) => conflict.columns(['serverId', 'day', 'kind']).doUpdateSet(rest)),
);

/** Makes room for a day's live card, if the server has one. It is posted when there is first something to show. */
export const prepareLiveCard = change((db, { serverId, day }: Slots<{ serverId: string; day: Day }>) =>
  db
    .insertInto('cards')
    .columns(['serverId', 'day', 'kind', 'channelId', 'crowned'])
    .expression(
      db
        .selectFrom('recaps')
        .select([
          'serverId',
          sql`cast(${day} as integer)`.as('day'),
          sql.lit('live').as('kind'),
          'channelId',
          sql.lit(0).as('crowned'),
        ])
        .where('serverId', '=', serverId)
        .where('live', '=', 1),
    )
    .onConflict((conflict) => conflict.doNothing()),
);

export const deleteCard = change((db, key: Slots<CardKey>) => db.deleteFrom('cards').where((is) => is.and(key)));

export const deleteOldCards = change((db, { serverId, before }: Slots<{ serverId: string; before: Day }>) =>
  db.deleteFrom('cards').where('serverId', '=', serverId).where('day', '<', before),
);

/** A day's cards are kept up to date for as long as its results can still arrive. */
export const CARDS_KEPT_DAYS = 3;
