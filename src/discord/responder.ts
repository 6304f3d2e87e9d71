import {
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes as Codes,
  DiscordAPIError,
  Routes,
  type APIInteraction,
  type RawFile,
} from 'discord.js';
import { privately, type MessageReply, type Reply, type Visibility } from '../interaction/request.js';
import { codeOf } from '../failure.js';
import { toModal, toPayload } from './outgoing.js';
import type { InteractionRest } from './rest.js';
import { withRetries } from './retry.js';

/** They add up to less than the three seconds that Discord waits for a first answer. */
const CALLBACK_PAUSES_MS = [50, 150, 400, 900];
const EDIT_PAUSES_MS = [250, 1000, 4000];

const flagsFor = (visibility: Visibility): number => (visibility === 'private' ? MessageFlags.Ephemeral : 0);

/** After these, nothing more can be sent. */
const GONE: readonly unknown[] = [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

const REFUSED = privately({
  text: 'Sorry, Discord refused my reply, as AutoMod or a missing permission can make it. A guess that you made still counts.',
});

/** False if the request fails with the one code that is no cause for alarm. */
async function succeeds(request: Promise<unknown>, tolerated: number): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (codeOf(error) === tolerated) return false;
    throw error;
  }
}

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

  /** Sends the reply. If Discord refuses what it says, the member is told so, and the refusal is still thrown. */
  async send(reply: Reply): Promise<void> {
    try {
      await this.#deliver(reply);
    } catch (error) {
      const answerable = error instanceof DiscordAPIError && !GONE.includes(error.code);
      if (answerable && reply.type === 'message') await this.#deliver(REFUSED);
      throw error;
    }
  }

  async #deliver(reply: Reply): Promise<void> {
    if (reply.type === 'form') {
      await this.#callback(InteractionResponseType.Modal, toModal(reply.form));
    } else if (reply.type === 'suggestions') {
      const choices = reply.values.map((value) => ({ name: value, value }));
      await this.#callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    } else {
      const deferral = this.#deferral;
      // A deferral that seemed to fail may have got through, which shows when a first answer is one too many.
      const answered = !(await deferral?.acknowledged) && (await this.#answer(reply));
      if (deferral && !answered) await this.#complete(reply, deferral.visibility);
    }
  }

  #answer(reply: MessageReply): Promise<boolean> {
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
    await succeeds(
      withRetries(EDIT_PAUSES_MS, () => webhooks.delete(placeholder, { auth: false })),
      Codes.UnknownMessage,
    );
    const followUp = { body: { ...body, flags: MessageFlags.Ephemeral }, files, auth: false };
    await withRetries(EDIT_PAUSES_MS, () => webhooks.post(Routes.webhook(applicationId, token), followUp));
  }

  /** Gives the first answer. False means that Discord already had one, as when an earlier try got through after all. */
  #callback(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<boolean> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    const { callbacks, webhooks } = this.#rest;
    const body = { type, data };
    const post = (): Promise<unknown> =>
      files?.length ? webhooks.post(route, { body, files, auth: false }) : callbacks.post(route, body);
    return succeeds(withRetries(CALLBACK_PAUSES_MS, post), Codes.InteractionHasAlreadyBeenAcknowledged);
  }
}
