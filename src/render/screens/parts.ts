// What the screens have in common. A screen is a private message that takes the last one's place, and leads back.
import { dayAt, FULL_DAY, HOUR } from '../../game/calendar.js';
import type { Translator } from '../../i18n/translator.js';
import { LANGUAGES } from '../../words/pack.js';
import { controlId } from '../controls.js';
import type { Button, Form, Menu, Message } from '../message.js';

export function backButton(t: Translator, id = controlId('back')): Button {
  return { id, label: t('button-back') };
}

/** Unlike `homeButton`, this has the home card take the screen's place. */
export function backHomeButton(t: Translator): Button {
  return { id: controlId('back'), label: t('button-home') };
}

/** Makes a message a screen. It is a layout unless it has a picture, which only a classic message is sure to show. */
export function asScreen(message: Message, back: Button): Message {
  const isLayout = !message.files?.length;
  return { ...message, isLayout, isPictureScreen: !isLayout, buttons: [...(message.buttons ?? []), back] };
}

/** A menu of which one value, or none yet, is chosen. */
export function menuOf<Value extends string>(
  id: string,
  placeholder: string,
  values: readonly Value[],
  chosen: string | null | undefined,
  describe: (value: Value) => string | [label: string, description: string],
): Menu {
  const choices = values.map((value) => {
    const described = describe(value);
    const [label, description] = typeof described === 'string' ? [described] : described;
    return { value, label, description, chosen: value === chosen };
  });
  return { id, placeholder, choices };
}

/** The languages to offer. One that the host has added is there only while it is in use. */
export function languagesWith(current: string | null): string[] {
  return current === null || LANGUAGES.some((tag) => tag === current) ? [...LANGUAGES] : [current, ...LANGUAGES];
}

/** A menu holds 25 choices, and two are kept for the zone in force and for following the server's. */
const ZONES = [
  ...['Pacific/Honolulu', 'America/Los_Angeles', 'America/Denver', 'America/Mexico_City', 'America/Chicago'],
  ...['America/New_York', 'America/Halifax', 'America/Sao_Paulo', 'UTC', 'Europe/London', 'Europe/Paris'],
  ...['Africa/Lagos', 'Europe/Athens', 'Europe/Istanbul', 'Europe/Moscow', 'Asia/Dubai', 'Asia/Kolkata'],
  ...['Asia/Jakarta', 'Asia/Singapore', 'Asia/Tokyo', 'Australia/Brisbane', 'Australia/Sydney', 'Pacific/Auckland'],
];

export function zonesWith(current: string | null): string[] {
  return current === null || ZONES.includes(current) ? ZONES : [current, ...ZONES];
}

/** How far a zone's day starts from UTC's, as in `UTC+5:30`. */
export function offsetOf(zone: string, now: number): string {
  const { day, startsAt } = dayAt(now, zone);
  const hours = (day * FULL_DAY - startsAt) / HOUR;
  const minutes = Math.round(Math.abs(hours % 1) * 60);
  return `UTC${hours < 0 ? '−' : '+'}${Math.trunc(Math.abs(hours))}${minutes > 0 ? `:${minutes}` : ''}`;
}

export function zoneForm(t: Translator, id: string): Form {
  return {
    id,
    title: t('form-zone'),
    fields: [{ name: 'zone', label: t('form-zone-city'), required: true, maxLength: 60 }],
  };
}
