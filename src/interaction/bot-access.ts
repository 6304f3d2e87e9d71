import type { Translator } from '../i18n/translator.js';
import { channelLink } from '../render/markup.js';
import type { CommandContext } from './command.js';
import { privately, type Draft } from './draft.js';
import type { Details, Permission } from './request.js';

export function inviteNote(t: Translator, { details }: CommandContext): string {
  // The brackets keep Discord from showing a preview.
  return t('needs-bot', { link: `<${details.inviteLink ?? ''}>` });
}

/** The reply to a command that needs the bot itself, in a place that has not added it. */
export function needsBot(context: CommandContext): Draft {
  return privately((t) => inviteNote(t, context));
}

/** A permission that a message may name in a list. The one for roles has a sentence of its own. */
type Listed = Exclude<Permission, 'manage-roles'>;

/** Those of the `needed` permissions that the bot is known to lack in a channel. */
export function lackedOf(needed: readonly Listed[], details: Details, channelId: string): Listed[] {
  const lacks = details.lacks?.(channelId) ?? [];
  return needed.filter((permission) => lacks.includes(permission));
}

export function listPermissions(t: Translator, permissions: readonly Listed[]): string {
  return t.and(permissions.map((permission) => t(`permission-${permission}`)));
}

/** Says which permissions the bot needs before it can post in a channel, if it is known to lack any. */
export function warnOfPosting(t: Translator, context: CommandContext, channelId: string | undefined): string | false {
  const isHere = channelId === context.caller.channelId;
  if (channelId === undefined || (isHere && context.canPost)) return false;
  const known = lackedOf(['view-channel', 'send-messages', 'send-in-threads'], context.details, channelId);
  if (known.length === 0 && !isHere) return false;
  const permissions = listPermissions(t, known.length > 0 ? known : ['view-channel', 'send-messages']);
  return t('recap-cannot-post', { channel: channelLink(channelId), permissions });
}
