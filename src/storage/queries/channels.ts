import { query } from '../query.js';
import { table } from '../table.js';

export const findTrackedChannel = table('trackedChannels').findBy('serverId', 'channelId');

export const listTrackedChannels = query((db) => db.selectFrom('trackedChannels').select(['serverId', 'channelId']));

export const listChannelsTrackedIn = table('trackedChannels').listBy('serverId');
export const saveTrackedChannel = table('trackedChannels').upsert();
export const deleteTrackedChannel = table('trackedChannels').takeBy('serverId', 'channelId');

export const listTypingChannels = query((db) => db.selectFrom('typingChannels').select('channelId'));

export const listTypingChannelsIn = table('typingChannels').listBy('serverId');
export const findTypingChannel = table('typingChannels').findBy('serverId', 'channelId');
export const insertTypingChannel = table('typingChannels').insertIfAbsent();
export const deleteTypingChannel = table('typingChannels').deleteBy('serverId', 'channelId');
