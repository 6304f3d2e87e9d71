import {
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  Routes,
  type APIInteraction,
  type RawFile,
  type REST,
} from 'discord.js';
import type { MessageReply, Reply, Visibility } from '../interaction/request.js';
import type { Translator } from '../i18n/translator.js';
import type { Message } from '../render/message.js';
import { toModal, toPayload } from './outgoing.js';
import { succeeds, withRetries } from './retry.js';

/**
 * Gives an interaction its first answer, by whichever way it came in. False means that Discord already had one, as when
 * an earlier try got through after all.
 */
export type FirstAnswer = (type: InteractionResponseType, data: object, files?: RawFile[]) => Promise<boolean>;

const EDIT_PAUSES_MS = [250, 1000, 4000];

const flagsFor = (visibility: Visibility): number => (visibility === 'private' ? MessageFlags.Ephemeral : 0);

/** After these, nothing more can be sent. */
const GONE: readonly unknown[] = [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

/** Answers one interaction. */
export class Responder {
  readonly #firstAnswer: FirstAnswer;
  readonly #webhooks: REST;
  readonly #interaction: Pick<APIInteraction, 'token' | 'application_id'>;
  #deferral: { visibility: Visibility; acknowledged: Promise<boolean> } | undefined;

  constructor({ token, application_id }: APIInteraction, firstAnswer: FirstAnswer, webhooks: REST) {
    this.#firstAnswer = firstAnswer;
    this.#webhooks = webhooks;
    this.#interaction = { token, application_id };
  }

  /** Shows "thinking…", which buys 15 minutes and fixes who can see the answer that replaces it. */
  defer(visibility: Visibility): void {
    const sent = this.#firstAnswer(InteractionResponseType.DeferredChannelMessageWithSource, {
      flags: flagsFor(visibility),
    });
    // If this fails, send() tries a first answer instead, and reports what goes wrong with that.
    this.#deferral = {
      visibility,
      acknowledged: sent.then(
        () => true,
        () => false,
      ),
    };
  }

  /** Sends the reply. If Discord refuses what it says, the member is told so, and the refusal is still thrown. */
  async send(reply: Reply, t: Translator): Promise<void> {
    try {
      await this.#deliver(reply);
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
    const { application_id: applicationId, token } = this.#interaction;
    for await (const message of updates) {
      const edit = { ...toPayload(message), auth: false };
      await withRetries(EDIT_PAUSES_MS, () => this.#webhooks.patch(Routes.webhookMessage(applicationId, token), edit));
    }
  }

  async #deliver(reply: Reply): Promise<void> {
    if (reply.type === 'form') {
      await this.#firstAnswer(InteractionResponseType.Modal, toModal(reply.form));
    } else if (reply.type === 'suggestions') {
      const choices = reply.values.map((value) => ({ name: value, value }));
      await this.#firstAnswer(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    } else {
      const deferral = this.#deferral;
      // A deferral that seemed to fail may have got through, which shows when a first answer is one too many.
      const answered = !(await deferral?.acknowledged) && (await this.#answer(reply));
      if (deferral && !answered) await this.#complete(reply, deferral.visibility);
    }
  }

  #answer(reply: MessageReply): Promise<boolean> {
    const { body, files } = toPayload(reply);
    if (reply.replaces) return this.#firstAnswer(InteractionResponseType.UpdateMessage, body, files);
    return this.#firstAnswer(
      InteractionResponseType.ChannelMessageWithSource,
      { flags: flagsFor(reply.visibility), ...body },
      files,
    );
  }

  async #complete(reply: MessageReply, deferredAs: Visibility): Promise<void> {
    const { application_id: applicationId, token } = this.#interaction;
    const webhooks = this.#webhooks;
    const placeholder = Routes.webhookMessage(applicationId, token);
    const { body, files } = toPayload(reply);
    if (deferredAs === 'private' || reply.visibility === 'public') {
      await withRetries(EDIT_PAUSES_MS, () => webhooks.patch(placeholder, { body, files, auth: false }));
      return;
    }
    // A follow-up would fill the public placeholder, whatever its own flags say, so that has to go first.
    await succeeds(
      withRetries(EDIT_PAUSES_MS, () => webhooks.delete(placeholder, { auth: false })),
      Codes.UnknownMessage,
    );
    const followUp = { body: { ...body, flags: MessageFlags.Ephemeral }, files, auth: false };
    await withRetries(EDIT_PAUSES_MS, () => webhooks.post(Routes.webhook(applicationId, token), followUp));
  }
}
