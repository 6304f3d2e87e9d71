import type { Expansion } from '../game/alphabet.js';
import { FULL_DAY, type Day, type DayRange } from '../game/calendar.js';
import type { Style } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';

/** A code span, in which Discord formats, links and pings nothing. Feedback and members' text go in one. */
export function literal(text: string): string {
  // A backtick would end the span, so it becomes a look-alike. A direction mark would reverse the rest of the line.
  return `\`${text.replaceAll('`', 'ˋ').replace(/\p{Bidi_Control}/gu, '')}\``;
}

export function bold(text: string): string {
  return `**${text}**`;
}

export function spoiler(text: string): string {
  return `||${text}||`;
}

export function heading(text: string): string {
  return `### ${text}`;
}

export function smallPrint(text: string): string {
  return `-# ${text}`;
}

export function mention(t: Translator, memberId: string | null): string {
  return memberId === null ? t('someone') : `<@${memberId}>`;
}

export function roleLink(roleId: string): string {
  return `<@&${roleId}>`;
}

export function channelLink(channelId: string): string {
  return `<#${channelId}>`;
}

/** Discord shows this as "in 3 hours", and keeps it current. */
export function relativeTime(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:R>`;
}

/** Discord shows this as a time of day, on the reader's own clock. */
export function clockTime(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:t>`;
}

/** `1:05`, or from an hour on, `2:01:05`. */
export function stopwatch(seconds: number): string {
  const whole = Math.round(seconds);
  const hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  const parts = hours > 0 ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return parts.map((part, at) => String(part).padStart(at === 0 ? 1 : 2, '0')).join(':');
}

/** Names a game's language, unless it is the one being read. */
export function languageNote(t: Translator, language: string): string | false {
  return language !== t.language && t.languageName(language);
}

/** Says which letters take two tiles. */
export function expansions(t: Translator, pairs: readonly Expansion[]): string | false {
  const letters = pairs.map(([letter, tiles]) => `${letter}\u00a0=\u00a0${tiles}`).join(', ');
  return pairs.length > 0 && t('two-tiles', { letters, count: pairs.length });
}

/** A day as the catalogue takes it. */
export function dateOf(day: Day): Date {
  return new Date(day * FULL_DAY);
}

export function shortDate(t: Translator, day: Day): string {
  return t('short-date', { date: dateOf(day) });
}

export function fullDate(t: Translator, day: Day): string {
  return t('full-date', { date: dateOf(day) });
}

export function dateRange(t: Translator, { firstDay, lastDay }: DayRange): string {
  const to = fullDate(t, lastDay);
  return firstDay === lastDay ? to : `${fullDate(t, firstDay)} – ${to}`;
}

export const MEDALS = ['🥇', '🥈', '🥉'];

/** A rank as a medal, where there is one and it will not be read aloud. It is bold, since Discord renumbers "1." lines. */
export function placeMark(rank: number, style: Style): string {
  return (style !== 'spoken' && MEDALS[rank - 1]) || bold(`${rank}.`);
}

type Part = string | false | null | undefined;

const isShown = (part: Part): part is string => typeof part === 'string' && part !== '';

/** Joins the parts that are there. */
export function lines(...parts: Part[]): string {
  return parts.filter(isShown).join('\n');
}

export function paragraphs(...parts: Part[]): string {
  return parts.filter(isShown).join('\n\n');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(isShown).join(' · ');
}
