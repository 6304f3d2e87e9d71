import { STYLES } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import type { PreferencesView } from '../service/member/preferences.js';
import type { SettingsView } from '../service/server/admin.js';
import { SETTING_NAMES, type SettingName } from '../service/server/settings.js';
import { EXTRAS, RECAP_MODES } from '../service/server/setup.js';
import { controlId } from './controls.js';
import { bold, channelLink, lines, literal, paragraphs, relativeTime, roleLink } from './markup.js';
import type { Menu, Message } from './message.js';

function describeSetting(t: Translator, name: SettingName, view: SettingsView): string {
  const { settings, language, zone, nextZone } = view;
  if (name === 'timezone' && nextZone) {
    return t('setting-timezone-changing', { timezone: zone, next: nextZone.zone, when: relativeTime(nextZone.from) });
  }
  const value = { ...settings, timezone: zone, language: t.languageName(language) }[name];
  return t.named(`setting-${name}`, { [name]: typeof value === 'number' ? value : String(value) });
}

function describeRecap(t: Translator, { recap }: SettingsView): string {
  if (!recap) return t('recap-off');
  return t('recap-on', { channel: channelLink(recap.channelId), hour: recap.hour });
}

export function renderSettings(t: Translator, view: SettingsView): string {
  const settings = SETTING_NAMES.map((name) => describeSetting(t, name, view));
  const { recap, trackedChannelIds: tracked, typingChannelIds: typing } = view;
  return lines(
    bold(t('settings-title')),
    ...settings,
    describeRecap(t, view),
    recap?.live && t('recap-live'),
    recap?.roleId && t('recap-role', { role: roleLink(recap.roleId) }),
    tracked.length > 0 && t('settings-tracked', { channels: t.and(tracked.map(channelLink)) }),
    typing.length > 0 && t('settings-typing', { channels: t.and(typing.map(channelLink)) }),
  );
}

/** A menu holds 25 choices, and one is kept for the server's own zone. */
const ZONES = [
  ...['Pacific/Honolulu', 'America/Los_Angeles', 'America/Denver', 'America/Mexico_City', 'America/Chicago'],
  ...['America/New_York', 'America/Halifax', 'America/Sao_Paulo', 'UTC', 'Europe/London', 'Europe/Paris'],
  ...['Africa/Lagos', 'Europe/Athens', 'Africa/Johannesburg', 'Europe/Istanbul', 'Europe/Moscow', 'Asia/Dubai'],
  ...['Asia/Kolkata', 'Asia/Jakarta', 'Asia/Singapore', 'Asia/Tokyo', 'Australia/Brisbane', 'Australia/Sydney'],
  'Pacific/Auckland',
];

function menus(t: Translator, { settings, zone, nextZone, recap }: SettingsView): Menu[] {
  function menu<Value extends string>(
    name: 'zone' | 'style' | 'recap' | 'extras',
    values: readonly Value[],
    chosen: readonly Value[],
    label: (value: Value) => string,
  ): Menu {
    const choices = values.map((value) => ({ value, label: label(value), chosen: chosen.includes(value) }));
    return { id: controlId('setup', name), placeholder: t(`setup-${name}`), several: name === 'extras', choices };
  }
  const wanted = nextZone?.zone ?? zone;
  const mode = recap ? (recap.live ? 'live' : 'daily') : 'off';
  const extras = EXTRAS.filter((name) => settings[name]);
  return [
    menu('zone', ZONES.includes(wanted) ? ZONES : [wanted, ...ZONES], [wanted], String),
    menu('style', STYLES, [settings.style], (style) => t('setting-style', { style })),
    menu('recap', RECAP_MODES, [mode], (value) => t(`setup-recap-${value}`)),
    menu('extras', EXTRAS, extras, (name) => t(`setup-extra-${name}`)),
  ];
}

export function renderSetup(t: Translator, view: SettingsView, warning: string): Message {
  return {
    text: paragraphs(renderSettings(t, view), warning, t('setup-intro')),
    menus: menus(t, view),
    buttons: [{ id: controlId('setup', 'recommended'), label: t('button-recommended'), tone: 'primary' }],
  };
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
