import type { Translator } from '../i18n/translator.js';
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
