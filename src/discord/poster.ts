import { createHash } from 'node:crypto';
import { DiscordAPIError, RESTJSONErrorCodes, Routes, type REST } from 'discord.js';
import type { Poster } from '../chat/poster.js';
import { codeOf } from '../failure.js';
import { POST_LEASE, type PostOutcome } from '../service/recap-schedule.js';
import { toPayload } from './outgoing.js';
import { withRetries } from './retry.js';
import { createdAt } from './snowflake.js';

const PAUSES_MS = [100, 400, 1000];
const MAX_NONCE = 25;
/** Allows for a host whose clock is ahead of Discord's. */
const CLOCK_SKEW_MS = 60_000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];

function classify(error: unknown): Exclude<PostOutcome, 'done'> {
  if (!(error instanceof DiscordAPIError))
    return NEVER_CONNECTED.includes(String(codeOf(error))) ? 'unsent' : 'unknown';
  if (error.code === RESTJSONErrorCodes.UnknownChannel) return 'channel-gone';
  if (error.status === 401) return 'unsent';
  const denied =
    error.code === RESTJSONErrorCodes.MissingAccess || error.code === RESTJSONErrorCodes.MissingPermissions;
  return denied ? 'no-permission' : 'refused';
}

export function createPoster(rest: REST, report: (error: unknown) => void): Poster {
  return {
    async post(channelId, message, key) {
      const { body, files } = toPayload(message);
      const nonce = createHash('sha256').update(key).digest('base64url').slice(0, MAX_NONCE);
      // A post that waits out a rate limit must not outlive its lease, when another process may take it over.
      const signal = AbortSignal.timeout(POST_LEASE / 2);
      const request = { body: { ...body, nonce, enforce_nonce: true }, files, signal };
      const outcomes: PostOutcome[] = [];
      try {
        await withRetries(PAUSES_MS, () =>
          rest.post(Routes.channelMessages(channelId), request).catch((error: unknown) => {
            outcomes.push(classify(error));
            throw error;
          }),
        );
        return 'done';
      } catch (error) {
        report(error);
        const last = classify(error);
        return last === 'unsent' && outcomes.includes('unknown') ? 'unknown' : last;
      }
    },

    async isSilentSince(channelId, at) {
      try {
        // The channel names its last message, which spares the bot the permission to read any.
        const channel = (await rest.get(Routes.channel(channelId))) as { last_message_id?: string | null };
        return !channel.last_message_id || createdAt(channel.last_message_id) < at - CLOCK_SKEW_MS;
      } catch (error) {
        report(error);
        return classify(error);
      }
    },
  };
}
