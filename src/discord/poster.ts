import { createHash } from 'node:crypto';
import { DiscordAPIError, RateLimitError, type REST } from '@discordjs/rest';
import {
  RESTJSONErrorCodes as Codes,
  Routes,
  ThreadAutoArchiveDuration,
  type APITextChannel,
  type APIThreadChannel,
} from 'discord-api-types/v10';
import type { Posted, Poster, PostRefusal, SearchResult } from '../interaction/poster.js';
import type { Message } from '../render/message.js';
import type { PauseReason } from '../service/jobs/jobs.js';
import { POST_LEASE } from '../service/jobs/recap-posts.js';
import { codeOf } from '../support/failure.js';
import { refuse, type Outcome, type Refused } from '../support/outcome.js';
import type { Denials } from './denials.js';
import { idAt, replyRoute } from './ids.js';
import { INTERVALS } from './intervals.js';
import { fetchPage, PAGE_SIZE } from './messages.js';
import { toPayload } from './outgoing.js';
import { sendOrPlain } from './plain-fallback.js';
import { withRetries } from './rest.js';

const MAX_NONCE = 25;
/** Allows for a host whose clock is ahead of Discord's. */
const CLOCK_SKEW_MS = 60_000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];
const PAGES_SEARCHED = 20;

/** A card that is behind is tried again, so one slow edit need not hold up the others. */
const EDIT_PATIENCE_MS = 5000;
const OUT_OF_REACH: unknown[] = [Codes.UnknownMessage, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

const PAUSING: Partial<Record<number | string, PauseReason>> = {
  [Codes.UnknownChannel]: 'channel-gone',
  [Codes.UnknownGuild]: 'channel-gone',
  [Codes.MissingAccess]: 'no-permission',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.CannotSendMessagesInNonTextChannel]: 'not-text',
  [Codes.CannotSendAMessageInAForumChannel]: 'not-text',
  [Codes.ChannelVerificationLevelTooHighForYouToGainAccess]: 'verification',
  [Codes.CannotSendMessagesToThisUser]: 'dms-closed',
  [Codes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds]: 'dms-closed',
};

/** These errors are not a channel's fault. To pause a recap for one of them would pause every server's at once. */
const NOT_THE_CHANNEL: unknown[] = [
  Codes.GeneralError,
  Codes.Unauthorized,
  Codes.InvalidFormBodyOrContentType,
  Codes.SendMessagesHasBeenTemporarilyDisabled,
  Codes.FeatureTemporarilyDisabledServerSide,
  Codes.CloudflareIsBlockingYourRequest,
];

function classifyRefusal({ code, status }: DiscordAPIError): PostRefusal['code'] {
  // A proxy's or a firewall's refusal has no Discord error code, and is treated as temporary.
  if (typeof code !== 'number' || status === 401 || NOT_THE_CHANNEL.includes(code)) return 'unsent';
  return PAUSING[code] ?? 'refused';
}

function classify(cause: unknown): PostRefusal {
  if (cause instanceof DiscordAPIError) return { code: classifyRefusal(cause), cause };
  const unsent = cause instanceof RateLimitError || NEVER_CONNECTED.includes(String(codeOf(cause)));
  return { code: unsent ? 'unsent' : 'unknown', cause };
}

const headingOf = (text = ''): string => text.trim().split('\n', 1).join();

/** A fetched message has no nonce, so a post is known by its first line. */
async function search(rest: REST, channelId: string, { text }: Message, since: number): Promise<SearchResult> {
  const start = idAt(since - CLOCK_SKEW_MS);
  let after = start;
  for (let pages = 0; pages < PAGES_SEARCHED; pages += 1) {
    const page = await fetchPage(rest, channelId, after);
    const post = page.find(
      ({ author, interaction_metadata: command, content, embeds }) =>
        author.bot && !command && headingOf(content || embeds[0]?.description) === headingOf(text),
    );
    if (post) return { sighting: 'found', messageId: post.id };
    after = page[0]?.id ?? after;
    if (page.length === PAGE_SIZE) continue;
    if (after !== start) return { sighting: 'absent' };

    // Without Read Message History every channel looks empty, but it still names its last message.
    const { last_message_id: last } = (await rest.get(Routes.channel(channelId))) as APITextChannel;
    return { sighting: last && BigInt(last) > BigInt(start) ? 'unknowable' : 'absent' };
  }
  return { sighting: 'unknowable' };
}

/** A thread archives itself when it has been quiet, and then refuses edits. Unless it is locked, a member may reopen it. */
async function editInChannel(rest: REST, { channelId, messageId }: Posted, message: Message): Promise<unknown> {
  const edit = (): Promise<unknown> => rest.patch(Routes.channelMessage(channelId, messageId), toPayload(message));
  try {
    return await edit();
  } catch (error) {
    if (codeOf(error) !== Codes.InvalidActionOnArchivedThread) throw error;
    const thread = (await rest.get(Routes.channel(channelId))) as APIThreadChannel;
    if (thread.thread_metadata?.locked) throw error;
  }
  return rest
    .patch(Routes.channel(channelId), { body: { archived: false } })
    .then(edit)
    .catch((cause: unknown) => {
      // As a plain error, this is tried again. The next post in the thread reopens it in any case.
      throw codeOf(cause) === Codes.InvalidActionOnArchivedThread ? new Error('The thread is archived.') : cause;
    });
}

export interface PosterTools {
  rest: REST;
  webhooks: REST;
  report: (error: unknown) => void;
  /** Hears of a message whose form Discord has rejected, and which is then sent as plain text. */
  reportForm: (error: unknown) => void;
  /** For posts that members cause. A job needs none, since after a refusal it stops, or waits a long time. */
  denials?: Denials;
  retryPausesMs?: number[];
}

export function createPoster(tools: PosterTools): Poster {
  const { rest, webhooks, report, reportForm, denials, retryPausesMs = INTERVALS.postRetries } = tools;

  function fail(error: unknown): Refused<PostRefusal> {
    report(error);
    return refuse(classify(error));
  }

  function send(message: Message, request: (message: Message) => Promise<unknown>): Promise<unknown> {
    return sendOrPlain(message, request, reportForm);
  }

  function alter(request: () => Promise<unknown>): ReturnType<Poster['edit']> {
    return withRetries(retryPausesMs, request).then(
      () => ({ found: true }),
      (error: unknown) => (codeOf(error) === Codes.UnknownMessage ? { found: false } : fail(error)),
    );
  }

  /** A thread has the ID of the message that it is on, so one that an earlier try has opened is known too. */
  async function openThread({ channelId, messageId }: Posted, name: string): Promise<string | undefined> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneDay };
    try {
      const thread = await withRetries(retryPausesMs, () => rest.post(Routes.threads(channelId, messageId), { body }));
      return (thread as APIThreadChannel).id;
    } catch (error) {
      if (codeOf(error) === Codes.ThreadAlreadyCreatedForMessage) return messageId;
      report(error);
      return undefined;
    }
  }

  return {
    async post(channelId, message, key) {
      const nonce = createHash('sha256').update(key).digest('base64url').slice(0, MAX_NONCE);
      // A post must not outlive its lease, when another process may take it over.
      const signal = AbortSignal.timeout(POST_LEASE / 2);
      const tries: PostRefusal[] = [];
      async function tryOnce(shown: Message): Promise<unknown> {
        const { body, files } = toPayload(shown);
        const request = (): Promise<unknown> =>
          rest.post(Routes.channelMessages(channelId), {
            body: { ...body, nonce, enforce_nonce: true },
            files,
            signal,
          });
        try {
          return await (denials?.guard(`${files.length > 0 ? 'attach' : 'post'} ${channelId}`, request) ?? request());
        } catch (error) {
          tries.push(classify(error));
          throw error;
        }
      }
      try {
        const { id } = (await withRetries(retryPausesMs, () => send(message, tryOnce))) as { id: string };
        const posted = { channelId, messageId: id };
        return message.threadName ? { threadId: await openThread(posted, message.threadName), ...posted } : posted;
      } catch (error) {
        const { refusal: last } = fail(error);
        return refuse((last.code === 'unsent' && tries.find(({ code }) => code === 'unknown')) || last);
      }
    },

    edit: (posted, message) => alter(() => send(message, (shown) => editInChannel(rest, posted, shown))),

    async editReply(replyKey, message) {
      const options = { auth: false, signal: AbortSignal.timeout(EDIT_PATIENCE_MS) };
      try {
        const edited = await send(message, (shown) =>
          webhooks.patch(replyRoute(replyKey), { ...toPayload(shown), ...options }),
        );
        return { found: true, messageId: (edited as { id: string }).id };
      } catch (error) {
        return OUT_OF_REACH.includes(codeOf(error)) ? { found: false } : fail(error);
      }
    },

    delete: ({ channelId, messageId }) => alter(() => rest.delete(Routes.channelMessage(channelId, messageId))),

    async search(channelId, message, since) {
      const seen: Outcome<SearchResult, PostRefusal> = await search(rest, channelId, message, since).catch(fail);
      if (seen.refusal || seen.sighting !== 'found' || !message.threadName) return seen;
      return { threadId: await openThread({ channelId, messageId: seen.messageId }, message.threadName), ...seen };
    },
  };
}
