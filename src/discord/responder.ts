import {
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
  type RawFile,
} from 'discord.js';
import type { MessageReply, Reply, Visibility } from '../chat/request.js';
import { codeOf } from '../failure.js';
import { toModal, toPayload } from './outgoing.js';
import type { InteractionRest } from './rest.js';
import { withRetries } from './retry.js';

/** They add up to less than the three seconds that Discord waits for a first answer. */
const CALLBACK_PAUSES_MS = [50, 150, 400, 900];
const EDIT_PAUSES_MS = [250, 1000, 4000];

const flagsFor = (visibility: Visibility): number => (visibility === 'private' ? MessageFlags.Ephemeral : 0);

/** Answers one interaction. */
export class Responder {
  readonly #rest: InteractionRest;
  readonly #interaction: Pick<APIInteraction, 'id' | 'token' | 'application_id'>;
  #deferral: { visibility: Visibility; acknowledged: Promise<boolean> } | undefined;

  constructor(rest: InteractionRest, { id, token, application_id }: APIInteraction) {
    this.#rest = rest;
    this.#interaction = { id, token, application_id };
  }

  /** Shows "thinking…", which buys 15 minutes and fixes who can see the answer that replaces it. */
  defer(visibility: Visibility): void {
    const sent = this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, {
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

  async send(reply: Reply): Promise<void> {
    if (reply.type === 'form') return this.#callback(InteractionResponseType.Modal, toModal(reply.form));
    if (reply.type === 'suggestions') {
      const choices = reply.values.map((value) => ({ name: value, value }));
      return this.#callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    }
    if (this.#deferral && (await this.#deferral.acknowledged)) return this.#complete(reply, this.#deferral.visibility);

    const { body, files } = toPayload(reply);
    if (reply.replaces) return this.#callback(InteractionResponseType.UpdateMessage, body, files);
    return this.#callback(
      InteractionResponseType.ChannelMessageWithSource,
      { flags: flagsFor(reply.visibility), ...body },
      files,
    );
  }

  async #complete(reply: MessageReply, deferredAs: Visibility): Promise<void> {
    const { application_id: applicationId, token } = this.#interaction;
    const { webhooks } = this.#rest;
    const placeholder = Routes.webhookMessage(applicationId, token);
    const { body, files } = toPayload(reply);
    if (deferredAs === 'private' || reply.visibility === 'public') {
      await withRetries(EDIT_PAUSES_MS, () => webhooks.patch(placeholder, { body, files, auth: false }));
      return;
    }
    // A follow-up would fill the public placeholder, whatever its own flags say, so that has to go first.
    await withRetries(EDIT_PAUSES_MS, () => webhooks.delete(placeholder, { auth: false }));
    const followUp = { body: { ...body, flags: MessageFlags.Ephemeral }, files, auth: false };
    await withRetries(EDIT_PAUSES_MS, () => webhooks.post(Routes.webhook(applicationId, token), followUp));
  }

  async #callback(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<void> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    try {
      await withRetries(CALLBACK_PAUSES_MS, () =>
        this.#rest.callbacks.post(route, { body: { type, data }, files, auth: false }),
      );
    } catch (error) {
      // An earlier try got through after all.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
    }
  }
}
