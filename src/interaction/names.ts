import { literal } from '../render/markup.js';
import type { Message } from '../render/message.js';
import type { GameService } from '../service/game-service.js';
import { findShownNames } from '../service/server/names.js';

/** Code spans come first, so that nothing in a member's own text is taken for a mention. */
const SPAN_OR_MENTION = /```[^]*?```|`[^`]*`|<@(\w+)>/g;

/** Writes members by name, where their server asks for that and the name is known. A ping stays a mention. */
export async function withNames<Shown extends Message>(
  service: GameService,
  serverId: string,
  message: Shown,
): Promise<Shown> {
  const mentioned = [...message.text.matchAll(SPAN_OR_MENTION)].flatMap(([, memberId]) => memberId ?? []);
  if (mentioned.length === 0 || message.pings) return message;
  const names = await service.run((context) => findShownNames(context, serverId, [...new Set(mentioned)]));
  const text = message.text.replace(SPAN_OR_MENTION, (match, memberId?: string) => {
    const name = memberId === undefined ? undefined : names.get(memberId);
    return name === undefined ? match : literal(name);
  });
  return { ...message, text };
}
