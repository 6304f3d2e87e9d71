import { FULL_DAY, type Day } from '../game/calendar.js';

/** A code span, in which Discord formats, links and pings nothing. Feedback and members' text go in one. */
export function literal(text: string): string {
  // A backtick would end the span, so it becomes a look-alike.
  return `\`${text.replaceAll('`', 'ˋ')}\``;
}

export function mention(memberId: string | null): string {
  return memberId === null ? 'someone' : `<@${memberId}>`;
}

export function channelLink(channelId: string): string {
  return `<#${channelId}>`;
}

/** Discord shows this as "in 3 hours", and keeps it current. */
export function relativeTime(at: number): string {
  return `<t:${Math.ceil(at / 1000)}:R>`;
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function shortDate(day: Day): string {
  const date = new Date(day * FULL_DAY);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()] ?? ''}`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount < 1000 ? amount : amount.toLocaleString('en-US')} ${amount === 1 ? one : many}`;
}

export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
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
