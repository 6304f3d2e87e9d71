import type { Translator } from '../i18n/translator.js';
import type { PreferencesView } from '../service/member/preferences.js';
import type { SettingsView } from '../service/server/admin.js';
import { SETTING_NAMES, type SettingName } from '../service/server/settings.js';
import { bold, channelLink, lines, literal, relativeTime, roleLink } from './markup.js';

function describeSetting(
  t: Translator,
  name: SettingName,
  { settings, language, zone, nextZone }: SettingsView,
): string {
  if (name === 'timezone' && nextZone) {
    return t('setting-timezone-changing', { timezone: zone, next: nextZone.zone, when: relativeTime(nextZone.from) });
  }
  const value = { ...settings, timezone: zone, language: t.languageName(language) }[name];
  return t.named(`setting-${name}`, { [name]: typeof value === 'number' ? value : String(value) });
}

function describeRecap(t: Translator, { recap }: SettingsView): string {
  if (!recap) return t('recap-off');
  const channel = channelLink(recap.channelId);
  if (recap.pausedBecause) return t('recap-paused', { channel, reason: recap.pausedBecause });
  return t('recap-on', { channel, hour: recap.hour });
}

export function renderSettings(t: Translator, view: SettingsView): string {
  const settings = SETTING_NAMES.map((name) => describeSetting(t, name, view));
  const { recap, trackedChannelIds: tracked, typingChannelIds: typing } = view;
  return lines(
    bold(t('settings-title')),
    ...settings,
    describeRecap(t, view),
    recap?.live && t('recap-live'),
    recap?.roleId && t(recap.roleRefused ? 'recap-role-refused' : 'recap-role', { role: roleLink(recap.roleId) }),
    tracked.length > 0 && t('settings-tracked', { channels: t.and(tracked.map(channelLink)) }),
    typing.length > 0 && t('settings-typing', { channels: t.and(typing.map(channelLink)) }),
  );
}

function describeReminder(t: Translator, { reminder, reminderChannelId }: PreferencesView): string {
  if (!reminder) return t('preferences-reminder-off');
  if (!reminderChannelId) return t('preferences-reminder-waiting');
  return t('preferences-reminder-on', { channel: channelLink(reminderChannelId) });
}

export function renderPreferences(t: Translator, preferences: PreferencesView): string {
  const { language, timeZone, dayEndsAt } = preferences;
  const when = relativeTime(dayEndsAt);
  return lines(
    bold(t('preferences-title')),
    t('preferences-style', { style: preferences.style }),
    language === null
      ? t('preferences-language-server')
      : t('preferences-language', { language: t.languageName(language) }),
    timeZone === null
      ? t('preferences-zone-server', { when })
      : t('preferences-zone', { zone: literal(timeZone), when }),
    describeReminder(t, preferences),
    t(preferences.tracking ? 'preferences-tracking-on' : 'preferences-tracking-off'),
  );
}
