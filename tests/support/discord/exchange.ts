// One interaction's life, by Discord's rules: one acknowledgement within three seconds, then edits and follow-ups.
import { PermissionFlagsBits } from 'discord.js';
import { checkMessage, checkModal, flatten, LAYOUT } from './limits.js';

export const EPHEMERAL = 64;
const DEADLINE_MS = 3000;

export type Response = [status: number, body?: object];

export const refusal = (status: number, code: number, message: string): Response => [status, { code, message }];

export function toShown(kind: string, body, files, ephemeral: boolean) {
  const components = flatten(body.components);
  const layout = body.flags & LAYOUT ? components.map(({ content }) => content) : [];
  const text = [body.content, ...(body.embeds ?? []).map(({ description }) => description), ...layout]
    .filter(Boolean)
    .join('\n');
  return {
    kind,
    body,
    files,
    ephemeral,
    text,
    buttons: components.filter(({ custom_id }) => custom_id),
  };
}

export type Shown = ReturnType<typeof toShown>;

export class Exchange {
  /** The first thing that the member gets to read or fill in. */
  readonly answer: Promise<Shown>;
  readonly shown: Shown[] = [];
  acknowledgedAfterMs: number | undefined;
  deferred = false;
  /** Whether the reply has been deleted. */
  deleted = false;
  readonly #sentAt = performance.now();
  #placeholder = false;
  #ephemeral = false;
  /** The message that it updates. */
  #edits;
  #resolve!: (shown: Shown) => void;

  constructor(
    readonly interaction,
    readonly violations: string[],
    /** The ID that its reply gets. */
    readonly messageId: string,
  ) {
    this.answer = new Promise((resolve) => (this.#resolve = resolve));
  }

  callback({ type, data = {} }, files, withResponse = false): Response {
    if (this.acknowledgedAfterMs !== undefined)
      return refusal(400, 40060, 'Interaction has already been acknowledged.');
    const elapsed = performance.now() - this.#sentAt;
    if (elapsed > DEADLINE_MS)
      return this.#reject(['an acknowledgement within 3 s'], refusal(404, 10062, 'Unknown interaction'));
    const broken = { 4: checkMessage, 7: checkMessage, 9: checkModal }[type]?.(data, files) ?? [];
    if (type === 9 && this.interaction.type === 5) broken.push('no modal in answer to a modal');
    if ((type === 6 || type === 7) && !this.interaction.message)
      broken.push('an update only of the message that was pressed');
    if (type === 7) broken.push(...this.#checkEdit(data));
    if (broken.length > 0) return this.#reject(broken);

    this.#edits = type === 6 || type === 7 ? this.interaction.message : undefined;
    this.acknowledgedAfterMs = elapsed;
    this.#ephemeral = Boolean((type === 6 || type === 7 ? this.interaction.message.flags : data.flags) & EPHEMERAL);
    this.#placeholder = type === 5;
    if (type === 5 || type === 6) this.deferred = true;
    else this.#show({ 4: 'reply', 7: 'update', 8: 'choices', 9: 'modal' }[type], data, files, this.#ephemeral);
    return withResponse ? [200, { interaction: { response_message_id: this.messageId } }] : [204];
  }

  webhook(method: string, body, files): Response {
    if (this.acknowledgedAfterMs === undefined) return refusal(404, 10015, 'Unknown Webhook');
    // A follow-up fills a waiting placeholder, and takes on its visibility.
    const original = method !== 'POST' || this.#placeholder;
    this.#placeholder = false;
    if (method === 'DELETE') {
      this.deleted = true;
      return [204];
    }
    // Unlike a first answer, what follows it obeys the bot's permissions in a server.
    const { guild_id, app_permissions } = this.interaction;
    if (files.length > 0 && guild_id && !(BigInt(app_permissions) & PermissionFlagsBits.AttachFiles))
      return refusal(403, 50013, 'Missing Permissions');
    const broken = [
      ...checkMessage(body, files),
      ...(original ? this.#checkEdit(body, this.shown.at(-1)?.body ?? this.#edits ?? {}) : []),
    ];
    if (broken.length > 0) return this.#reject(broken);
    this.#show(
      original ? 'edit' : 'follow-up',
      body,
      files,
      original ? this.#ephemeral : Boolean(body.flags & EPHEMERAL),
    );
    return [200, { id: this.messageId }];
  }

  #checkEdit(body, old = this.interaction.message ?? {}) {
    if (old.flags & LAYOUT) return body.flags & LAYOUT ? [] : ['a layout stays a layout'];
    return body.flags & LAYOUT && old.content && body.content !== null ? ['content cleared for a layout'] : [];
  }

  #reject(limits: string[], response = refusal(400, 50035, 'Invalid Form Body')) {
    this.violations.push(...limits);
    return response;
  }

  #show(kind: string, body, files, ephemeral: boolean) {
    const shown = toShown(kind, body, files, ephemeral);
    this.shown.push(shown);
    this.#resolve(shown);
  }
}
