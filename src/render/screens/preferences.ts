import { STYLES, type Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { PreferencesView } from '../../service/member/preferences.js';
import { controlId } from '../controls.js';
import { channelLink, heading, lines, literal, relativeTime } from '../markup.js';
import type { Menu, Message } from '../message.js';
import { backButton, languagesWith, menuOf, offsetOf, zonesWith } from './parts.js';

/** In place of a zone or a language, goes back to each server's. */
export const SERVERS = 'server';
const SWITCHES = ['reminder', 'hard', 'tracking'] as const;

export function styleMenu(t: Translator, id: string, chosen: Style): Menu {
  return menuOf(id, t('menu-style'), STYLES, chosen, (style) => [
    t('setting-style', { style }),
    t('style-about', { style }),
  ]);
}

function describeReminder(t: Translator, { reminderChannelId }: PreferencesView): string {
  if (!reminderChannelId) return t('preferences-reminder-waiting');
  return t('preferences-reminder-on', { channel: channelLink(reminderChannelId) });
}

function menusOf(t: Translator, preferences: PreferencesView, now: number): Menu[] {
  const { style, language, timeZone } = preferences;
  const id = (field: string): string => controlId('preferences', field);
  return [
    styleMenu(t, id('style'), style),
    // Each of these is a menu of its own, since a screen that was left open would otherwise undo later changes.
    ...SWITCHES.map((name) =>
      menuOf(
        id(name),
        t(`switch-${name}`, { on: 'true' }),
        ['true', 'false'] as const,
        String(preferences[name]),
        (on) => [t(`switch-${name}`, { on }), t(`about-${name}`, { on })],
      ),
    ),
    menuOf(id('language'), t('menu-language'), [SERVERS, ...languagesWith(language)], language ?? SERVERS, (tag) =>
      tag === SERVERS ? t('menu-language-server') : t('setting-language', { language: t.languageName(tag) }),
    ),
    menuOf(id('timezone'), t('form-zone'), [SERVERS, ...zonesWith(timeZone)], timeZone ?? SERVERS, (zone) =>
      zone === SERVERS ? t('menu-zone-server') : [zone, offsetOf(zone, now)],
    ),
  ];
}

/** The menus show what is chosen, so the text has only what follows from that. */
export function renderPreferences(t: Translator, preferences: PreferencesView, now: number): Message {
  const { timeZone, dayEndsAt, reminder, tracking } = preferences;
  const when = relativeTime(dayEndsAt);
  return {
    isLayout: true,
    text: lines(
      heading(t('preferences-title')),
      timeZone === null
        ? t('preferences-zone-server', { when })
        : t('preferences-zone', { zone: literal(timeZone), when }),
      reminder && describeReminder(t, preferences),
      !tracking && t('preferences-tracking-off'),
    ),
    menus: menusOf(t, preferences, now),
    buttons: [
      { id: controlId('own-zone'), label: t('button-other-zone') },
      { id: controlId('export-data'), label: t('button-export') },
      { id: controlId('ask-delete'), label: t('button-delete-data') },
      backButton(t),
    ],
  };
}
