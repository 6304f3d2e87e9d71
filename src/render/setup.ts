import { STYLES } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import type { SettingsView } from '../service/server/admin.js';
import { EXTRAS, RECAP_MODES } from '../service/server/setup.js';
import { controlId } from './controls.js';
import { paragraphs } from './markup.js';
import type { Menu, Message } from './message.js';
import { renderSettings } from './settings.js';

/** A menu holds 25, and one is kept for the server's own. */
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
    label: (value: Value) => string,
    isChosen: (value: Value) => boolean,
  ): Menu {
    const choices = values.map((value) => ({ value, label: label(value), chosen: isChosen(value) }));
    return { id: controlId('setup', name), placeholder: t(`setup-${name}`), several: name === 'extras', choices };
  }
  const wanted = nextZone?.zone ?? zone;
  const mode = recap ? (recap.live ? 'live' : 'daily') : 'off';
  return [
    menu('zone', ZONES.includes(wanted) ? ZONES : [wanted, ...ZONES], String, (value) => value === wanted),
    menu(
      'style',
      STYLES,
      (style) => t('setting-style', { style }),
      (style) => style === settings.style,
    ),
    menu(
      'recap',
      RECAP_MODES,
      (value) => t(`setup-recap-${value}`),
      (value) => value === mode,
    ),
    menu(
      'extras',
      EXTRAS,
      (name) => t(`setup-extra-${name}`),
      (name) => Boolean(settings[name]),
    ),
  ];
}

export function renderSetup(t: Translator, view: SettingsView, warning: string | false): Message {
  return {
    text: paragraphs(renderSettings(t, view), warning, t('setup-intro')),
    menus: menus(t, view),
    buttons: [{ id: controlId('setup', 'recommended'), label: t('button-recommended'), tone: 'primary' }],
  };
}
