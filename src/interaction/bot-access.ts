import type { Translator } from '../i18n/translator.js';
import { channelLink, literal } from '../render/markup.js';
import type { Message } from '../render/message.js';
import { refuse } from '../support/outcome.js';
import type { CommandContext } from './command.js';
import { privately, type Draft, type RenderText } from './draft.js';
import type { ChannelAccess, Inspection } from './inspector.js';
import type { Poster } from './poster.js';
import type { Permission, RoleFault } from './request.js';

export function inviteNote(t: Translator, { details }: CommandContext): string {
  // The brackets keep Discord from showing a preview.
  return t('needs-bot', { link: `<${details.inviteLink ?? ''}>` });
}

/** The reply to a command that needs the bot itself, in a place that has not added it. */
export function needsBot(context: CommandContext): Draft {
  return privately((t) => inviteNote(t, context));
}

/** The permissions that something takes, and the message that asks for them. */
interface Need {
  permissions: readonly Permission[];
  message: 'cannot-post' | 'cannot-read' | 'cannot-react';
}

export const TO_POST: Need = {
  permissions: ['view-channel', 'send-messages', 'send-in-threads', 'connect'],
  message: 'cannot-post',
};
/** Without Read Message History, Discord shows an empty channel and no error. */
export const TO_READ: Need = { permissions: ['view-channel', 'read-history', 'connect'], message: 'cannot-read' };
export const TO_REACT: Need = { permissions: ['read-history', 'add-reactions'], message: 'cannot-react' };

export function inspectionOf({ inspect, caller }: CommandContext): Inspection | undefined {
  return caller.scope === 'server' ? inspect?.(caller.serverId) : undefined;
}

export async function accessTo(
  context: CommandContext,
  channelId: string,
  inspection = inspectionOf(context),
): Promise<ChannelAccess> {
  const told = context.caller.scope === 'server' ? context.details.lacks?.(channelId) : [];
  return (await inspection?.channel(channelId, told)) ?? { obstacle: null, lacks: told ?? [] };
}

/** Words what stands in the way of a need in a channel, and how to mend it. Null if nothing does. */
export function describeAccess(channelId: string, { obstacle, lacks }: ChannelAccess, need: Need): RenderText | null {
  const channel = channelLink(channelId);
  const lacking = need.permissions.filter((permission) => lacks.includes(permission));
  if (lacking.length > 0)
    return (t) => t(need.message, { channel, permissions: t.and(lacking.map((name) => t(`permission-${name}`))) });
  if (obstacle === null || (obstacle === 'locked' && need !== TO_POST)) return null;
  return (t) => t(`channel-${obstacle}`, { channel });
}

export function describeRoleFault(fault: RoleFault): RenderText {
  if (fault.code !== 'unsafe') return (t) => t(`role-${fault.code}`);
  return (t) => t('role-unsafe', { permissions: t.and(fault.permissions.map(literal)) });
}

/** Posts in the caller's channel, unless the interaction has said that Discord would refuse. */
export function postHere(
  { poster, caller, canPost }: CommandContext,
  message: Message,
  key: string,
): ReturnType<Poster['post']> {
  return canPost ? poster.post(caller.channelId, message, key) : Promise.resolve(refuse({ code: 'no-permission' }));
}
