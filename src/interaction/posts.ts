import type { Translator } from '../i18n/translator.js';
import type { Message } from '../render/message.js';
import { findLanguage } from '../service/server/names.js';
import type { Tools } from './command.js';
import type { Render } from './draft.js';
import { withNames } from './names.js';

type Writers = Pick<Tools, 'service' | 'translator'>;

export async function translatorOf({ service, translator }: Writers, serverId: string): Promise<Translator> {
  return translator.in(await service.run((context) => findLanguage(context, serverId)));
}

/** Words a message that answers no command, as its server has asked: in its language, and with names or mentions. */
export async function writePost(tools: Writers, serverId: string, render: Render): Promise<Message> {
  return withNames(tools.service, serverId, await render(await translatorOf(tools, serverId)));
}
