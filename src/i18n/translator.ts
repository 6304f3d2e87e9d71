import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { FluentBundle, FluentDateTime, FluentResource, type FluentVariable } from '@fluent/bundle';
import { bundled } from '../support/bundled.js';
import { linkCommands } from './command-links.js';
import type { Messages } from './messages.js';

export type MessageId = keyof Messages;
/** The messages that take no parameters. */
export type PlainMessageId = { [Id in MessageId]: Messages[Id] extends [] ? Id : never }[MessageId];

type Parameters = Record<string, string | number | Date>;

/** Words messages in one language, or in English where that language's catalogue has a gap. */
export interface Translator {
  <Id extends MessageId>(id: Id, ...parameters: Messages[Id]): string;
  readonly language: string;
  /**
   * The translator for a locale such as `pt-BR`. For one that has no catalogue, that is the English one. In a direct
   * conversation a message gives way to its `-direct` twin, if it has one. By default the place stays the same.
   */
  in(locale: string, isDirect?: boolean): Translator;
  has(id: string): boolean;
  /** For a message that is named after a command or a setting. `id.attribute` gives one of its attributes. */
  named(id: string, parameters?: Parameters): string;
  /** A command as the catalogue's own are written. `line` has no slash, and nothing that a member typed. */
  command(line: string): string;
  /** From now on, in every language, commands can be clicked. `ids` are by the names of the top-level ones. */
  useCommandIds(ids: ReadonlyMap<string, string>): void;
  and(items: readonly string[]): string;
  or(items: readonly string[]): string;
  decimal(value: number, digits: number): string;
  languageName(tag: string): string;
}

interface Source {
  folder?: string;
  /** Rewrites the catalogues' own text, which makes a pseudo-locale. */
  transform?: (text: string) => string;
}

/** What the translators of all languages have in common. */
interface Shared extends Source {
  commandIds: ReadonlyMap<string, string>;
  caches: Map<string, string>[];
}

const ENGLISH = 'en';
const LOCALES = bundled('locales');
const MAX_CACHED = 2000;

/** The languages that have a catalogue. */
export const TRANSLATIONS = readdirSync(LOCALES)
  .filter((name) => name.endsWith('.ftl'))
  .map((name) => basename(name, '.ftl'));

/** A date is a calendar day's first instant in UTC, and must not move with the host's own zone. */
function toFluent(parameters: Parameters): Record<string, FluentVariable> {
  const converted: Record<string, FluentVariable> = { ...parameters };
  for (const [name, value] of Object.entries(parameters)) {
    if (value instanceof Date) converted[name] = new FluentDateTime(value.getTime(), { timeZone: 'UTC' });
  }
  return converted;
}

function lazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

/** Each language's catalogue is read when one of its messages is first needed. */
export function loadTranslator(locale = ENGLISH, source: Source = {}): Translator {
  const translators = new Map<string, Translator>();
  const shared: Shared = { commandIds: new Map(), caches: [], ...source };
  function translatorIn(wanted: string, isDirect = false): Translator {
    const [tag = ''] = wanted.toLowerCase().split('-');
    const language = TRANSLATIONS.includes(tag) ? tag : ENGLISH;
    const key = isDirect ? `${language} direct` : language;
    let translator = translators.get(key);
    if (!translator) translators.set(key, (translator = createTranslator(language, isDirect, translatorIn, shared)));
    return translator;
  }
  return translatorIn(locale);
}

function createTranslator(
  language: string,
  isDirect: boolean,
  translatorIn: Translator['in'],
  shared: Shared,
): Translator {
  const { folder = LOCALES, transform: rewrite = (text: string) => text } = shared;
  const transform = (text: string): string => rewrite(linkCommands(text, shared.commandIds));
  const fallback = language === ENGLISH ? undefined : translatorIn(ENGLISH, isDirect);
  const catalogue = lazy(() => {
    // Isolation marks would end up inside Discord's mentions and code spans.
    const bundle = new FluentBundle(language, { useIsolating: false, transform });
    bundle.addResource(new FluentResource(readFileSync(`${folder}/${language}.ftl`, 'utf8')));
    return bundle;
  });
  // British English puts no comma before "and".
  const listLocale = language === ENGLISH ? 'en-GB' : language;
  const and = lazy(() => new Intl.ListFormat(listLocale, { type: 'conjunction' }));
  const or = lazy(() => new Intl.ListFormat(listLocale, { type: 'disjunction' }));
  const languageNames = lazy(() => new Intl.DisplayNames(language, { type: 'language' }));
  const decimals: Intl.NumberFormat[] = [];
  const cache = new Map<string, string>();
  shared.caches.push(cache);

  /** Intl is slow, and every board asks for the same few numbers and dates. A string may be a member's, so is not cached. */
  function translate(path: string, parameters?: Parameters): string {
    let key = path;
    for (const name in parameters) {
      const value = parameters[name];
      if (typeof value === 'string') return format(path, parameters);
      key += ` ${name} ${Number(value)}`;
    }
    if (cache.size > MAX_CACHED) cache.clear();
    let text = cache.get(key);
    if (text === undefined) cache.set(key, (text = format(path, parameters)));
    return text;
  }

  /** A message that the catalogue lacks, or that refers to one that it lacks, is worded wholly in English. */
  function format(path: string, parameters: Parameters = {}): string {
    const [id = '', attribute] = path.split('.');
    const message = (isDirect ? catalogue().getMessage(`${id}-direct`) : undefined) ?? catalogue().getMessage(id);
    const pattern = attribute === undefined ? message?.value : message?.attributes[attribute];
    const errors: Error[] = [];
    const text = pattern ? catalogue().formatPattern(pattern, toFluent(parameters), errors) : undefined;
    if (text !== undefined && errors.length === 0) return text;
    if (fallback) return fallback.named(path, parameters);
    throw errors[0] ?? new Error(`The catalogue has no message ${path}.`);
  }

  return Object.assign(translate as Translator, {
    language,
    in: (locale: string, direct = isDirect) => translatorIn(locale, direct),
    has: (id: string) => catalogue().hasMessage(id) || (fallback?.has(id) ?? false),
    named: translate,
    command: (line: string) => linkCommands(`\`/${line}\``, shared.commandIds),
    useCommandIds(ids: ReadonlyMap<string, string>) {
      shared.commandIds = ids;
      for (const stale of shared.caches) stale.clear();
    },
    languageName: (tag: string) => languageNames().of(tag) ?? tag,
    and: (items: readonly string[]) => and().format(items),
    or: (items: readonly string[]) => or().format(items),
    decimal: (value: number, digits: number) =>
      (decimals[digits] ??= new Intl.NumberFormat(language, {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
      })).format(value),
  });
}
