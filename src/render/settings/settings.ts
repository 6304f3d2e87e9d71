import type { Preferences } from '../../service/member/preferences.js';
import type { SettingsView } from '../../service/server/settings.js';
import type { PauseReason } from '../../storage/schema.js';
import { channelLink, count, lines, literal, relativeTime } from '../markup.js';
import type { Message } from '../message.js';

const RECAP_COMMAND = literal('/wordle-admin recap');

const PAUSES: Record<PauseReason, string> = {
  'channel-gone': `its channel was deleted. Choose another with ${RECAP_COMMAND}`,
  'no-permission': `I lack the permission to post there. Allow me View Channel and Send Messages, then run ${RECAP_COMMAND}`,
  refused: `Discord refused the post, as AutoMod or a locked thread can. Mend that, then run ${RECAP_COMMAND}`,
};

function describeRecap({ recap }: SettingsView): string {
  if (!recap || recap.pausedBecause === 'off') return 'off';
  const where = channelLink(recap.channelId);
  if (recap.pausedBecause) return `paused in ${where}, because ${PAUSES[recap.pausedBecause]}`;
  return `in ${where} at ${recap.hour === 0 ? '01:00, when the grace hour ends' : `${String(recap.hour).padStart(2, '0')}:00`}`;
}

function describeDictionary(dictionary: boolean | null): string {
  if (dictionary === null) return 'off, unless a game is started with it';
  return dictionary ? 'on' : 'off';
}

export function renderSettings(settings: SettingsView): Message {
  const { zone, nextZone, dictionary, style, cooldown } = settings;
  const change = nextZone ? `, changing to ${literal(nextZone.zone)} at midnight (${relativeTime(nextZone.from)})` : '';
  return {
    text: lines(
      '**Settings**',
      `Time zone: ${literal(zone)}${change}`,
      `Dictionary: ${describeDictionary(dictionary)}`,
      `Style: ${style}`,
      `Cooldown: ${cooldown === 0 ? 'none' : count(cooldown, 'second')}`,
      `Recap: ${describeRecap(settings)}`,
    ),
  };
}

function describeReminder({ reminder, reminderChannelId }: Preferences): string {
  if (!reminder) return 'off';
  if (!reminderChannelId) return `on, but I can only send it once an admin sets up ${RECAP_COMMAND}`;
  return `on. I will ping you in ${channelLink(reminderChannelId)} two hours before your streak would end.`;
}

export function renderPreferences(preferences: Preferences): Message {
  return {
    text: lines(
      '**Your preferences**',
      `Style of your private boards: ${preferences.style}`,
      `Streak reminder in this server: ${describeReminder(preferences)}`,
    ),
  };
}
