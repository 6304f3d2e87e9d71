import { DiscordAPIError, type REST } from '@discordjs/rest';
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
import type { Callback, CallbackResult, Callbacks } from './callbacks.js';
import { toModal, toPayload } from './outgoing.js';
import { withRetries } from './rest.js';

export interface Clients {
  callbacks: Callbacks;
  /** For edits and follow-ups. */
  webhooks: REST;
}

/** What a deferral promises: a new message with that visibility, or an update of the one whose control was used. */
type Deferral = Visibility | 'update';

const EDIT_PAUSES_MS = [250, 1000, 4000];
/** A token lasts 15 minutes. Using it later counts towards Discord's ban on invalid requests. */
const TOKEN_USABLE_MS = 14 * 60_000;
/** After these errors, nothing more can be sent. */
const GONE: readonly unknown[] = [Codes.UnknownInteraction, Codes.UnknownWebhook, Codes.InvalidWebhookToken];

const flagsFor = (visibility: Visibility): number => (visibility === 'private' ? MessageFlags.Ephemeral : 0);

function toCallback(reply: Reply): Callback {
  if (reply.type === 'form') return { type: Response.Modal, data: toModal(reply.form) };
  if (reply.type === 'suggestions') {
    const choices = reply.values.map((value) => ({ name: value, value }));
    return { type: Response.ApplicationCommandAutocompleteResult, data: { choices } };
  }
  const { body, files } = toPayload(reply);
  if (reply.replaces) return { type: Response.UpdateMessage, data: body, files };
  const data = { flags: flagsFor(reply.visibility), ...body };
  return { type: Response.ChannelMessageWithSource, data, files, needsId: reply.afterwards?.needsId };
}

/** Thousands of these are kept for tidying, so it holds nothing of its interaction but the route. */
function toSent(callbacks: Callbacks, route: string, messageId: string | null, usableUntil: number): Sent {
  return {
    messageId,
    async remove() {
      if (Date.now() > usableUntil) return false;
      await callbacks.delete(route);
      return true;
    },
  };
}

/** Answers one interaction. */
export class Responder {
  readonly #interaction: APIInteraction;
  readonly #clients: Clients;
  readonly #deadline: number;
  readonly #onAcknowledged: () => void;
  readonly #usableUntil = Date.now() + TOKEN_USABLE_MS;
  /** `result` resolves to undefined if the request failed. */
  #deferral: { as: Deferral; result: Promise<CallbackResult | undefined> } | undefined;

  /** `onAcknowledged` is called when a callback has ended, whether or not Discord accepted it. */
  constructor(interaction: APIInteraction, clients: Clients, deadline: number, onAcknowledged: () => void) {
    this.#interaction = interaction;
    this.#clients = clients;
    this.#deadline = deadline;
    this.#onAcknowledged = onAcknowledged;
  }

  /**
   * Acknowledges the interaction, which leaves 15 minutes for the reply, and resolves to whether that worked. Unless it
   * defers an update, Discord shows a placeholder, whose visibility cannot be changed afterwards.
   */
  async defer(as: Deferral): Promise<boolean> {
    const callback =
      as === 'update'
        ? { type: Response.DeferredMessageUpdate }
        : { type: Response.DeferredChannelMessageWithSource, data: { flags: flagsFor(as) } };
    // After a failure here, `send` tries a callback of its own, and throws what goes wrong with that.
    this.#deferral = { as, result: this.#callBack(callback).catch(() => undefined) };
    return (await this.#deferral.result) !== undefined;
  }

  /**
   * For an interaction that another process has acted on, and may have died before it answered. If this process made the
   * placeholder, a follow-up fills it. Unlike an edit, that never replaces the other process's reply.
   */
  async closeDeferral(message: Message): Promise<void> {
    if (await this.#deferral?.result) await this.followUp(message, 'private');
  }

  /** Sends the reply. If Discord refuses what it says, the member is told so, and the refusal is still thrown. */
  async send(reply: Reply, t: Translator): Promise<Sent> {
    try {
      const messageId = await this.#deliver(reply);
      return toSent(this.#clients.callbacks, this.#messageRoute(messageId), messageId, this.#usableUntil);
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
    const route = Routes.webhook(this.#interaction.application_id, this.#interaction.token);
    const { body, files } = toPayload(message);
    const request = { body: { ...body, flags: flagsFor(visibility) }, files, auth: false };
    const sent = await withRetries(EDIT_PAUSES_MS, () => this.#clients.webhooks.post(route, request));
    return (sent as { id: string }).id;
  }

  /** Returns the message's ID, where that is known. */
  async #deliver(reply: Reply): Promise<string | null> {
    const deferral = this.#deferral;
    const isDeferred = deferral && (await deferral.result) !== undefined;
    // A deferral that seemed to fail may have got through. Then this callback is one too many, and its result is null.
    const result = isDeferred ? null : await this.#callBack(toCallback(reply));
    if (deferral && !result && reply.type === 'message') return this.#complete(reply, deferral.as);
    return result?.messageId ?? null;
  }

  #callBack(callback: Callback): Promise<CallbackResult> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    return this.#clients.callbacks.post(route, callback, this.#deadline).finally(this.#onAcknowledged);
  }

  async #complete(reply: MessageReply, deferredAs: Deferral): Promise<string> {
    const isAsPromised = deferredAs === 'update' ? reply.replaces : deferredAs === reply.visibility;
    if (isAsPromised) return this.#edit(reply);
    // A follow-up would fill the placeholder and take on its visibility, so the placeholder has to go first.
    if (deferredAs !== 'update') await this.#clients.callbacks.delete(this.#messageRoute());
    return this.followUp(reply, reply.visibility);
  }

  async #edit(message: Message): Promise<string> {
    const request = { ...toPayload(message), auth: false };
    const edited = await withRetries(EDIT_PAUSES_MS, () => this.#clients.webhooks.patch(this.#messageRoute(), request));
    return (edited as { id: string }).id;
  }

  /** Without an ID, it leads to the message that the callback made. */
  #messageRoute(messageId?: string | null): `/${string}` {
    return Routes.webhookMessage(this.#interaction.application_id, this.#interaction.token, messageId ?? undefined);
  }
}
