import { change, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

type TypingChannel = Schema['typingChannels'];

export const listTypingChannels = query((db) => db.selectFrom('typingChannels').select('channelId'));

export const listTypingChannelsIn = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('typingChannels').select('channelId').where('serverId', '=', serverId).orderBy('channelId'),
);

export const findTypingChannel = queryOne((db, key: Slots<TypingChannel>) =>
  db
    .selectFrom('typingChannels')
    .select('channelId')
    .where((is) => is.and(key)),
);

export const insertTypingChannel = change((db, row: Slots<TypingChannel>) =>
  db
    .insertInto('typingChannels')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

export const deleteTypingChannel = change((db, key: Slots<TypingChannel>) =>
  db.deleteFrom('typingChannels').where((is) => is.and(key)),
);
