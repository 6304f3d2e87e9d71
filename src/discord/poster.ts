import { createHash } from 'node:crypto';
import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Codes, Routes, type REST } from 'discord.js';
import type { Poster } from '../interaction/poster.js';
import { codeOf } from '../failure.js';
import { POST_LEASE, type PostOutcome } from '../service/server/recap-schedule.js';
import type { PauseReason } from '../storage/schema.js';
import { toPayload } from './outgoing.js';
import { withRetries } from './retry.js';
import { createdAt } from './snowflake.js';

const PAUSES_MS = [100, 400, 1000];
const MAX_NONCE = 25;
/** Allows for a host whose clock is ahead of Discord's. */
const CLOCK_SKEW_MS = 60_000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];

const PAUSING: Partial<Record<number | string, PauseReason>> = {
  [Codes.UnknownChannel]: 'channel-gone',
  [Codes.MissingAccess]: 'no-permission',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'refused',
  [Codes.InvalidActionOnArchivedThread]: 'refused',
  [Codes.ThreadLocked]: 'refused',
  [Codes.CannotSendMessagesInNonTextChannel]: 'refused',
  [Codes.CannotSendMessagesToThisUser]: 'refused',
};

function classify(error: unknown): Exclude<PostOutcome, 'done'> {
  // Only what is wrong with the channel pauses it. A proxy's or a firewall's refusal passes by itself.
  if (error instanceof DiscordAPIError) return PAUSING[error.code] ?? 'unsent';
  return error instanceof RateLimitError || NEVER_CONNECTED.includes(String(codeOf(error))) ? 'unsent' : 'unknown';
}

export function createPoster(rest: REST, report: (error: unknown) => void): Poster {
  return {
    async post(channelId, message, key) {
      const { body, files } = toPayload(message);
      const nonce = createHash('sha256').update(key).digest('base64url').slice(0, MAX_NONCE);
      // A post must not outlive its lease, when another process may take it over.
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
