import type { Translator } from '../i18n/translator.js';
import { channelLink } from '../render/markup.js';
import type { CommandContext } from './command.js';
import { privately, type Draft } from './draft.js';

export function inviteNote(t: Translator, { details }: CommandContext): string {
  // The brackets keep Discord from showing a preview.
  return t('needs-bot', { link: `<${details.inviteLink ?? ''}>` });
}

/** The answer to what only the bot itself can do, in a place that has not added it. */
export function needsBot(context: CommandContext): Draft {
  return privately((t) => ({ text: inviteNote(t, context) }));
}

const NEEDED = ['view-channel', 'send-messages', 'send-in-threads'] as const;

/** Says which permissions the bot needs before it can post in a channel, if it is known to lack any. */
export function warnOfPosting(
  t: Translator,
  { caller, canPost, details }: CommandContext,
  channelId: string | undefined,
): string | false {
  const isHere = channelId === caller.channelId;
  if (channelId === undefined || (isHere && canPost)) return false;
  const lacks = details.lacks?.(channelId) ?? [];
  const known = NEEDED.filter((permission) => lacks.includes(permission));
  if (known.length === 0 && !isHere) return false;
  const lacking = known.length > 0 ? known : NEEDED.slice(0, 2);
  const permissions = t.and(lacking.map((permission) => t(`permission-${permission}`)));
  return t('recap-cannot-post', { channel: channelLink(channelId), permissions });
}
