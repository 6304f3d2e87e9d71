import { DiscordAPIError, HTTPError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Codes } from 'discord-api-types/v10';
import { DENIED } from '../denials.js';
import { unreachable } from '../rest.js';

const NOT_TEXT = 'It takes no ordinary messages. Name a text channel, a thread, or a post of a forum.';
const LOCKED = 'The thread is locked. Unlock it, or give the bot Manage Threads.';
const REPORT = 'Please report this output as a bug.';

const BY_CODE: Partial<Record<number | string, string>> = {
  [Codes.UnknownChannel]: "Check the ID. It has to be a channel's, and not a server's or a message's.",
  [Codes.UnknownMessage]: "Something deleted the message at once. Exempt the bot from other bots' moderation.",
  [Codes.MissingAccess]:
    'Add the bot to the server by its invite link, and give it View Channel there. In a private thread, mention it to add it.',
  [Codes.CannotSendMessagesInNonTextChannel]: NOT_TEXT,
  [Codes.CannotSendAMessageInAForumChannel]: NOT_TEXT,
  [Codes.InvalidActionOnArchivedThread]: LOCKED,
  [Codes.ThreadLocked]: LOCKED,
  [Codes.ChannelVerificationLevelTooHighForYouToGainAccess]:
    "Give the bot a role, or lower the server's verification level.",
  [Codes.MessageWasBlockedByAutomaticModeration]: "Exempt the bot's role from AutoMod.",
  [Codes.RequestEntityTooLarge]: 'A proxy may be limiting uploads. Check DISCORD_API_URL if it is set.',
};

/** Discord's code for a failure, and how to mend it. `permissions` are those that the step takes. */
export function explain(error: unknown, permissions: string | undefined): string {
  if (error instanceof HTTPError)
    return `Discord answered ${error.status}, which is a fault on its side. Try again later.`;
  if (!(error instanceof DiscordAPIError)) return unreachable(error).message;
  const { code, status } = error;
  if (typeof code !== 'number') return `HTTP ${status}, and not from Discord. Check for a proxy or a firewall.`;
  const isLacking = DENIED.includes(code) && permissions !== undefined;
  const mend = isLacking ? `Give the bot ${permissions} in that channel.` : (BY_CODE[code] ?? REPORT);
  return `Discord's code ${code}, ${error.message.replaceAll('\n', ': ').replace(/\.$/, '')}. ${mend}`;
}
