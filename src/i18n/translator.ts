import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { FluentBundle, FluentDateTime, FluentResource, type FluentVariable } from '@fluent/bundle';
import { bundled } from '../bundled.js';
import type { Messages } from './messages.js';

export type MessageId = keyof Messages;
/** The messages that take no parameters. */
export type PlainMessageId = { [Id in MessageId]: Messages[Id] extends [] ? Id : never }[MessageId];

type Parameters = Record<string, string | number | Date>;

/** Words things in one language. */
export interface Translator {
  <Id extends MessageId>(id: Id, ...parameters: Messages[Id]): string;
  readonly language: string;
  /** The translator for a locale such as `pt-BR`. For one that has no catalogue, that is the English one. */
  in(locale: string): Translator;
  has(id: string): boolean;
  /** For a message that is named after a command or a setting. `id.attribute` gives one of its attributes. */
  named(id: string, parameters?: Parameters): string;
  and(items: readonly string[]): string;
  or(items: readonly string[]): string;
  decimal(value: number, digits: number): string;
  languageName(tag: string): string;
}

/** The languages that have a catalogue. */
export const TRANSLATIONS = readdirSync(bundled('locales'))
  .filter((name) => name.endsWith('.ftl'))
  .map((name) => basename(name, '.ftl'));

const ENGLISH = 'en';
const MAX_REMEMBERED = 2000;
/** The English here puts no comma before "and". */
const LIST_LOCALES: Partial<Record<string, string>> = { en: 'en-GB' };

/** A date is a calendar day's first instant in UTC, and must not move with the host's own zone. */
function toFluent(parameters: Parameters): Record<string, FluentVariable> {
  const converted: Record<string, FluentVariable> = { ...parameters };
  for (const [name, value] of Object.entries(parameters)) {
    if (value instanceof Date) converted[name] = new FluentDateTime(value.getTime(), { timeZone: 'UTC' });
  }
  return converted;
}

export function translationFor(locale: string): string {
  const [language = ''] = locale.toLowerCase().split('-');
  return TRANSLATIONS.includes(language) ? language : ENGLISH;
}

/** Each other catalogue is read when it is first needed. `transform` rewrites their own text, which makes a pseudo-locale. */
export function loadTranslator(locale = ENGLISH, transform?: (text: string) => string): Translator {
  const loaded = new Map<string, Translator>();
  function translatorIn(wanted: string): Translator {
    const language = translationFor(wanted);
    let translator = loaded.get(language);
    if (!translator) loaded.set(language, (translator = readTranslator(language, translatorIn, transform)));
    return translator;
  }
  return translatorIn(locale);
}

function readTranslator(
  locale: string,
  translatorIn: Translator['in'],
  transform?: (text: string) => string,
): Translator {
  // Isolation marks would end up inside Discord's mentions and code spans.
  const bundle = new FluentBundle(locale, { useIsolating: false, transform });
  bundle.addResource(new FluentResource(readFileSync(bundled(`locales/${locale}.ftl`), 'utf8')));
  const languages = new Intl.DisplayNames(locale, { type: 'language' });
  const listLocale = LIST_LOCALES[locale] ?? locale;
  const and = new Intl.ListFormat(listLocale, { type: 'conjunction' });
  const or = new Intl.ListFormat(listLocale, { type: 'disjunction' });

  const remembered = new Map<string, string>();

  /** Intl is slow, and every board asks for the same few numbers and dates. Text may be a member's, and is not kept. */
  function translate(path: string, parameters: Parameters = {}): string {
    const values = Object.values(parameters);
    if (values.some((value) => typeof value === 'string')) return format(path, parameters);
    const key = `${path} ${Object.keys(parameters).join()} ${values.map(Number).join()}`;
    if (remembered.size > MAX_REMEMBERED) remembered.clear();
    let text = remembered.get(key);
    if (text === undefined) remembered.set(key, (text = format(path, parameters)));
    return text;
  }

  function format(path: string, parameters: Parameters): string {
    const [id = '', attribute] = path.split('.');
    const message = bundle.getMessage(id);
    const pattern = attribute === undefined ? message?.value : message?.attributes[attribute];
    if (!pattern) throw new Error(`The catalogue has no message ${path}.`);
    return bundle.formatPattern(pattern, toFluent(parameters));
  }

  return Object.assign(translate as Translator, {
    language: locale,
    in: translatorIn,
    has: (id: string) => bundle.hasMessage(id),
    named: translate,
    languageName: (tag: string) => languages.of(tag) ?? tag,
    and: (items: readonly string[]) => and.format(items),
    or: (items: readonly string[]) => or.format(items),
    decimal: (value: number, digits: number) =>
      value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  });
}
