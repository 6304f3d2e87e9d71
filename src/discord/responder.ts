import { DiscordAPIError, type RawFile, type REST } from '@discordjs/rest';
import {
  InteractionResponseType as Response,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
  Routes,
  type APIInteraction,
} from 'discord-api-types/v10';
import type { Translator } from '../i18n/translator.js';
import type { MessageReply, Reply, Sent, Visibility } from '../interaction/request.js';
import type { Message } from '../render/message.js';
import { toModal, toPayload } from './outgoing.js';
import { succeeds, withRetries } from './retry.js';

export interface Answer {
  type: Response;
  data?: object;
  files?: RawFile[];
  /** Whether the ID of the message that it makes is wanted. */
  needsId?: boolean;
}

/**
 * Gives an interaction its first answer, by whichever way it came in. Null means that Discord already had one, as when
 * an earlier try got through after all.
 */
export type FirstAnswer = (answer: Answer) => Promise<{ messageId: string | null } | null>;

/** As a new message, or as an update of the private one whose control was used. */
export type Deferral = Visibility | 'update';

const EDIT_PAUSES_MS = [250, 1000, 4000];
/** A token lasts 15 minutes. Using it later counts towards Discord's ban on invalid requests. */
const TOKEN_USABLE_MS = 14 * 60_000;

const flagsFor = (visibility: Visibility): number => (visibility === 'private' ? MessageFlags.Ephemeral : 0);

/** After these, nothing more can be sent. */
const GONE: readonly unknown[] = [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

/** Answers one interaction. */
export class Responder {
  readonly #firstAnswer: FirstAnswer;
  readonly #webhooks: REST;
  readonly #interaction: Pick<APIInteraction, 'token' | 'application_id'>;
  readonly #usableUntil = Date.now() + TOKEN_USABLE_MS;
  #deferral: { as: Deferral; acknowledged: Promise<boolean>; isOurs: Promise<boolean> } | undefined;

  constructor({ token, application_id }: APIInteraction, firstAnswer: FirstAnswer, webhooks: REST) {
    this.#firstAnswer = firstAnswer;
    this.#webhooks = webhooks;
    this.#interaction = { token, application_id };
  }

  /**
   * Buys 15 minutes, and resolves to whether it did. But for an update, it shows "thinking…", and fixes who can see
   * what replaces that.
   */
  defer(as: Deferral): Promise<boolean> {
    const sent = this.#firstAnswer(
      as === 'update'
        ? { type: Response.DeferredMessageUpdate }
        : { type: Response.DeferredChannelMessageWithSource, data: { flags: flagsFor(as) } },
    );
    // If this fails, send() tries a first answer instead, and reports what goes wrong with that.
    this.#deferral = {
      as,
      acknowledged: sent.then(
        () => true,
        () => false,
      ),
      isOurs: sent.then(Boolean, () => false),
    };
    return this.#deferral.acknowledged;
  }

  /**
   * For an interaction that another process has acted on, and may have died before it answered. A follow-up fills a
   * placeholder that is still waiting, and never replaces that process's reply.
   */
  async closeDeferral(message: Message): Promise<void> {
    if (await this.#deferral?.isOurs) await this.followUp(message, 'private');
  }

  /** Sends the reply. If Discord refuses what it says, the member is told so, and the refusal is still thrown. */
  async send(reply: Reply, t: Translator): Promise<Sent> {
    try {
      const messageId = await this.#deliver(reply);
      return { messageId, remove: () => this.#remove(messageId) };
    } catch (error) {
      const answerable = error instanceof DiscordAPIError && !GONE.includes(error.code);
      if (answerable && reply.type === 'message') {
        await this.#deliver({ type: 'message', visibility: 'private', text: t('reply-refused') });
      }
      throw error;
    }
  }

  /** After `send`, shows each update in place of the reply. */
  async keepUpToDate(updates: AsyncIterable<Message>): Promise<void> {
    for await (const message of updates) await this.#edit(message);
  }

  /** After `send`, sends another message, and returns its ID. */
  async followUp(message: Message, visibility: Visibility): Promise<string> {
    const { application_id: applicationId, token } = this.#interaction;
    const { body, files } = toPayload(message);
    const request = { body: { ...body, flags: flagsFor(visibility) }, files, auth: false };
    const sent = await withRetries(EDIT_PAUSES_MS, () =>
      this.#webhooks.post(Routes.webhook(applicationId, token), request),
    );
    return (sent as { id: string }).id;
  }

  /** Returns the message's ID, where that is known. */
  async #deliver(reply: Reply): Promise<string | null> {
    if (reply.type === 'form') {
      await this.#firstAnswer({ type: Response.Modal, data: toModal(reply.form) });
      return null;
    }
    if (reply.type === 'suggestions') {
      const choices = reply.values.map((value) => ({ name: value, value }));
      await this.#firstAnswer({ type: Response.ApplicationCommandAutocompleteResult, data: { choices } });
      return null;
    }
    const deferral = this.#deferral;
    // A deferral that seemed to fail may have got through, which shows when a first answer is one too many.
    const answered = (await deferral?.acknowledged) ? null : await this.#answer(reply);
    return deferral && !answered ? this.#complete(reply, deferral.as) : (answered?.messageId ?? null);
  }

  #answer(reply: MessageReply): ReturnType<FirstAnswer> {
    const { body, files } = toPayload(reply);
    if (reply.replaces) return this.#firstAnswer({ type: Response.UpdateMessage, data: body, files });
    const data = { flags: flagsFor(reply.visibility), ...body };
    return this.#firstAnswer({
      type: Response.ChannelMessageWithSource,
      data,
      files,
      needsId: reply.afterwards?.needsId,
    });
  }

  async #complete(reply: MessageReply, deferredAs: Deferral): Promise<string> {
    if (deferredAs === (reply.replaces && deferredAs === 'update' ? 'update' : reply.visibility))
      return this.#edit(reply);
    // A follow-up would fill the placeholder, whatever its own flags say, so that has to go first.
    if (deferredAs !== 'update') await this.#remove(null);
    return this.followUp(reply, reply.visibility);
  }

  async #edit(message: Message): Promise<string> {
    const route = Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token);
    const edited = await withRetries(EDIT_PAUSES_MS, () =>
      this.#webhooks.patch(route, { ...toPayload(message), auth: false }),
    );
    return (edited as { id: string }).id;
  }

  async #remove(messageId: string | null): Promise<boolean> {
    if (Date.now() > this.#usableUntil) return false;
    const route = Routes.webhookMessage(
      this.#interaction.application_id,
      this.#interaction.token,
      messageId ?? undefined,
    );
    await succeeds(
      withRetries(EDIT_PAUSES_MS, () => this.#webhooks.delete(route, { auth: false })),
      Codes.UnknownMessage,
    );
    return true;
  }
}
