import type { Translator } from '../i18n/translator.js';
import { literal } from '../render/markup.js';
import { rewriteText, wholeText, type Message } from '../render/message.js';
import type { GameService } from '../service/game-service.js';
import { findShownNames, type Audience } from '../service/server/servers.js';
import type { Render } from './draft.js';

/** Code spans come first, so that nothing in a member's own text is taken for a mention. */
const SPAN_OR_MENTION = /```[^]*?```|`[^`]*`|<@(\w+)>/g;

/** Writes members by name, where their server asks for that and the name is known. A ping stays a mention. */
export async function withNames<Shown extends Message>(
  service: GameService,
  { serverId, showsNames }: Audience,
  message: Shown,
): Promise<Shown> {
  if (!showsNames) return message;
  const mentioned = [...wholeText(message).matchAll(SPAN_OR_MENTION)].flatMap(([, memberId]) => memberId ?? []);
  if (mentioned.length === 0 || message.pings) return message;
  const names = await service.run((context) => findShownNames(context, serverId, [...new Set(mentioned)]));
  return rewriteText(message, (text) =>
    text.replace(SPAN_OR_MENTION, (match, memberId?: string) => {
      const name = memberId === undefined ? undefined : names.get(memberId);
      return name === undefined ? match : literal(name);
    }),
  );
}

/** Words a message that answers no command, as its server has asked: in its language, and with names or mentions. */
export async function writePost(
  { service, translator }: { service: GameService; translator: Translator },
  audience: Audience,
  render: Render,
): Promise<Message> {
  return withNames(service, audience, await render(translator.in(audience.language, audience.isDirect)));
}
