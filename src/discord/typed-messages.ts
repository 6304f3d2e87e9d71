import { MessageType, type GatewayMessageCreateDispatchData as Message } from 'discord-api-types/v10';
import { playerName } from '../history/formats/player.js';
import type { TypedGuesses } from '../interaction/typed-guesses.js';
import type { MemberRateLimit } from './admission.js';
import type { Holds } from './holds.js';
import { displayName, type React } from './messages.js';
import { createdAt, shardKeyOf } from './ids.js';

interface Tools {
  guesses: TypedGuesses;
  rateLimit: MemberRateLimit;
  react: React;
  holds: Holds;
  report(error: unknown): void;
}

/** A word that comes with a picture or a sticker is a caption, and not a guess. */
function isPlainText({
  type,
  author,
  webhook_id: webhookId,
  attachments,
  sticker_items: stickers,
}: Partial<Message>): boolean {
  const isWritten = type === MessageType.Default || type === MessageType.Reply;
  return isWritten && !author?.bot && !webhookId && !attachments?.length && !stickers?.length;
}

/** Plays the new messages that are typed guesses, and reacts to those that get no board. */
export class TypedMessages {
  readonly #tools: Tools;
  readonly #inFlight = new Set<Promise<void>>();

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  heard(message: Message): void {
    const { guild_id: serverId, channel_id: channelId, content } = message;
    if (!serverId || !this.#tools.guesses.mayBeGuess(channelId, content) || !isPlainText(message)) return;
    // Neither a board nor a reaction can be sent, so the guess would count unseen.
    if (this.#tools.holds.isBlocked) return;
    const played = this.#play(serverId, message)
      .catch((error: unknown) => this.#tools.report(error))
      .finally(() => this.#inFlight.delete(played));
    this.#inFlight.add(played);
  }

  /** Resolves when every guess heard so far has had its board. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #play(serverId: string, { id, channel_id: channelId, author, member, content }: Message): Promise<void> {
    const { guesses, rateLimit, react } = this.#tools;
    const caller = {
      interactionId: id,
      sentAt: createdAt(id),
      scope: 'server',
      serverId,
      channelId,
      memberId: author.id,
      name: playerName(displayName(author, member)),
      shardKey: shardKeyOf(serverId),
      canManageServer: false,
      canManageMessages: false,
    } as const;
    const emoji = await guesses.play(caller, content, { flooding: !rateLimit.allows(author.id, performance.now()) });
    if (emoji) await react(channelId, id, emoji);
  }
}
