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
