import { createHash } from 'node:crypto';
import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Codes, Routes, type REST } from 'discord.js';
import type { Poster, PostRefusal } from '../interaction/poster.js';
import { codeOf } from '../failure.js';
import { refuse, type Refused } from '../outcome.js';
import { POST_LEASE, type PauseReason } from '../service/server/recap-schedule.js';
import { toPayload } from './outgoing.js';
import { replyRoute } from './reply-key.js';
import { withRetries } from './retry.js';
import { createdAt } from './snowflake.js';

const PAUSES_MS = [100, 400, 1000];
const MAX_NONCE = 25;
/** Allows for a host whose clock is ahead of Discord's. */
const CLOCK_SKEW_MS = 60_000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];

/** A card that is behind is tried again, so one slow edit need not hold up the others. */
const EDIT_PATIENCE_MS = 5000;
const OUT_OF_REACH: unknown[] = [Codes.UnknownMessage, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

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

function classify(cause: unknown): PostRefusal {
  // Only what is wrong with the channel pauses it. A proxy's or a firewall's refusal passes by itself.
  if (cause instanceof DiscordAPIError) return { code: PAUSING[cause.code] ?? 'unsent', cause };
  const unsent = cause instanceof RateLimitError || NEVER_CONNECTED.includes(String(codeOf(cause)));
  return { code: unsent ? 'unsent' : 'unknown', cause };
}

export function createPoster(rest: REST, webhooks: REST, report: (error: unknown) => void): Poster {
  function fail(error: unknown): Refused<PostRefusal> {
    report(error);
    return refuse(classify(error));
  }

  function alter(request: () => Promise<unknown>): ReturnType<Poster['edit']> {
    return withRetries(PAUSES_MS, request).then(
      () => ({ found: true }),
      (error: unknown) => (codeOf(error) === Codes.UnknownMessage ? { found: false } : fail(error)),
    );
  }

  return {
    async post(channelId, message, key) {
      const { body, files } = toPayload(message);
      const nonce = createHash('sha256').update(key).digest('base64url').slice(0, MAX_NONCE);
      // A post must not outlive its lease, when another process may take it over.
      const signal = AbortSignal.timeout(POST_LEASE / 2);
      const request = { body: { ...body, nonce, enforce_nonce: true }, files, signal };
      const tries: PostRefusal[] = [];
      try {
        const { id } = (await withRetries(PAUSES_MS, () =>
          rest.post(Routes.channelMessages(channelId), request).catch((error: unknown) => {
            tries.push(classify(error));
            throw error;
          }),
        )) as { id: string };
        return { channelId, messageId: id };
      } catch (error) {
        const { refusal: last } = fail(error);
        return refuse((last.code === 'unsent' && tries.find(({ code }) => code === 'unknown')) || last);
      }
    },

    edit: ({ channelId, messageId }, message) =>
      alter(() => rest.patch(Routes.channelMessage(channelId, messageId), toPayload(message))),

    async editReply(replyKey, message) {
      const request = { ...toPayload(message), auth: false, signal: AbortSignal.timeout(EDIT_PATIENCE_MS) };
      try {
        const { id } = (await webhooks.patch(replyRoute(replyKey), request)) as { id: string };
        return { found: true, messageId: id };
      } catch (error) {
        return OUT_OF_REACH.includes(codeOf(error)) ? { found: false } : fail(error);
      }
    },

    delete: ({ channelId, messageId }) => alter(() => rest.delete(Routes.channelMessage(channelId, messageId))),

    async isSilentSince(channelId, at) {
      try {
        // The channel names its last message, which spares the bot the permission to read any.
        const channel = (await rest.get(Routes.channel(channelId))) as { last_message_id?: string | null };
        return { silent: !channel.last_message_id || createdAt(channel.last_message_id) < at - CLOCK_SKEW_MS };
      } catch (error) {
        return fail(error);
      }
    },
  };
}
