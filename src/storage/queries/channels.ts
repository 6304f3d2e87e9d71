import { change, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

type TrackedChannel = Schema['trackedChannels'];
type Key = Pick<TrackedChannel, 'serverId' | 'channelId'>;

export const findTrackedChannel = queryOne((db, key: Slots<Key>) =>
  db
    .selectFrom('trackedChannels')
    .select(['readTo', 'readWhole'])
    .where((is) => is.and(key)),
);

export const listTrackedChannels = query((db) => db.selectFrom('trackedChannels').select(['serverId', 'channelId']));

export const listChannelsTrackedIn = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('trackedChannels').select('channelId').where('serverId', '=', serverId).orderBy('channelId'),
);

export const saveTrackedChannel = change((db, { readTo, readWhole, ...key }: Slots<TrackedChannel>) =>
  db
    .insertInto('trackedChannels')
    .values({ ...key, readTo, readWhole })
    .onConflict((conflict) => conflict.columns(['serverId', 'channelId']).doUpdateSet({ readTo, readWhole })),
);

export const deleteTrackedChannel = query((db, key: Slots<Key>) =>
  db
    .deleteFrom('trackedChannels')
    .where((is) => is.and(key))
    .returning('channelId'),
);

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
