import { Temporal } from 'temporal-polyfill';

/** A calendar date, counted in days from 1970-01-01. */
export type Day = number;

/** One of a server's days, and the instants (in milliseconds) between which it runs. */
export interface ServerDay {
  day: Day;
  startsAt: number;
  endsAt: number;
  zone: string;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const FULL_DAY = 24 * HOUR;
/** How long after midnight yesterday's unfinished daily stays playable. */
export const GRACE = HOUR;
/** A change of zone can leave a day too short to hold against anyone. */
const SHORTEST_FAIR_DAY = 6 * HOUR;
const DAYS_BETWEEN_EXCUSES = 7;

/** The zone's name as IANA spells it, or null if there is no such zone. */
export function parseZone(name: string): string | null {
  // Temporal also takes offsets and whole timestamps, which are not zones.
  if (!/^[a-z][\w+/-]*$/i.test(name)) return null;
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId;
  } catch {
    return null;
  }
}

/** A date written as `2027-01-31`, or null if it is not one. */
export function parseIsoDate(text: string): Day | null {
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) / FULL_DAY : NaN;
  return Number.isInteger(day) && isoDate(day) === text ? day : null;
}

/** A date as a member types it: `today`, `yesterday`, or the year, month and day, as in `2027-01-31` or `2027/1/31`. */
export function parseDate(typed: string, today: Day): Day | null {
  const text = typed.trim().toLowerCase();
  const daysAgo = ['today', 'yesterday'].indexOf(text);
  if (daysAgo >= 0) return today - daysAgo;
  const parts = text.split(/[-/.]/).map((part) => part.padStart(2, '0'));
  return parseIsoDate(parts.join('-'));
}

export function isoDate(day: Day): string {
  return new Date(day * FULL_DAY).toISOString().slice(0, 10);
}

// On the hour every schedule in a zone asks the same questions, and Temporal is slow to answer them.
const instants = new Map<string, number>();
const INSTANTS_REMEMBERED = 5000;

/** The instant at which the clocks in `zone` first show `hour` on `day`, or would have, had they not jumped it. */
export function instantOf(day: Day, hour: number, zone: string): number {
  const key = `${day} ${hour} ${zone}`;
  const at =
    instants.get(key) ??
    Temporal.PlainDate.from(isoDate(day)).toZonedDateTime({ timeZone: zone, plainTime: { hour } }).epochMilliseconds;
  if (instants.size >= INSTANTS_REMEMBERED) instants.clear();
  instants.set(key, at);
  return at;
}

// At midnight every server in a zone asks the same question, and Temporal is slow to answer it.
const latestByZone = new Map<string, ServerDay>();

/** The calendar day that holds the instant `at`. */
export function dayAt(at: number, zone: string): ServerDay {
  const known = latestByZone.get(zone);
  if (known && known.startsAt <= at && at < known.endsAt) return known;
  const { year, month, day: date } = Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone);
  const day = Date.UTC(year, month - 1, date) / FULL_DAY;
  const found = { day, startsAt: instantOf(day, 0, zone), endsAt: instantOf(day + 1, 0, zone), zone };
  latestByZone.set(zone, found);
  return found;
}

/**
 * Moves a server's day on to the one that holds `now`, switching to `zone` at the first midnight. The day never moves
 * backwards. `excused` lists the dates that a switch jumped over or cut short: they break no streak.
 */
export function advanceDay(current: ServerDay, zone: string, now: number): { today: ServerDay; excused: Day[] } {
  if (now < current.endsAt) return { today: current, excused: [] };
  const atMidnight = dayAt(current.endsAt, zone);
  const day = Math.max(atMidnight.day, current.day + 1);
  const endsAt = day === atMidnight.day ? atMidnight.endsAt : instantOf(day + 1, 0, zone);
  const next = { day, startsAt: current.endsAt, endsAt, zone };

  const excused = Array.from({ length: day - current.day - 1 }, (_, n) => current.day + 1 + n);
  if (endsAt - next.startsAt < SHORTEST_FAIR_DAY) excused.push(day);
  return { today: now < endsAt ? next : dayAt(now, zone), excused };
}

interface Move {
  from: ServerDay;
  to: ServerDay;
}

const isWestward = ({ from, to }: Move): boolean => (to.day === from.day ? to.endsAt > from.endsAt : to.day < from.day);

/** The dates that a move ends early: the one that it leaves, and one that it leaves with hardly any time. */
function cutShortBy({ from, to }: Move, now: number): Day[] {
  if (isWestward({ from, to }) || to.startsAt === from.startsAt) return [];
  return [...(to.day > from.day ? [from.day] : []), ...(to.endsAt - now < SHORTEST_FAIR_DAY ? [to.day] : [])];
}

/** What a member's changes of zone have left behind. */
export interface ZoneHistory {
  /** Dates that break no streak. */
  excused: Day[];
  /**
   * A date that the member had already reached when a change of zone put them back on an earlier one. They had their chance
   * to play it, so it is not excused if a later change jumps over it.
   */
  hadDay: Day | null;
}

/**
 * Works out which dates break no streak after a member changes their time zone. There is a move for each of their servers,
 * since a member without a zone of their own follows each server's.
 *
 * - A date that the change jumps over is excused, since the member never had it.
 * - An excused date that the change lets them play after all is no longer excused.
 * - A date that the change ends early is excused at most once a week. The member could have played it, and without a limit
 *   they could keep a streak alive just by changing zones.
 */
export function afterMoves({ excused, hadDay }: ZoneHistory, moves: readonly Move[], now: number): ZoneHistory {
  const kept = excused.filter((day) => !moves.some((move) => isWestward(move) && day >= move.to.day));
  const skipped = moves.flatMap(({ from, to }) =>
    to.day - from.day > 1 && from.day + 1 !== hadDay ? from.day + 1 : [],
  );
  // The member has already had the whole of any date before `hadDay`, so leaving it a second time costs them nothing.
  const cutShort = moves.flatMap((move) => cutShortBy(move, now)).filter((day) => day >= (hadDay ?? 0));
  const isTooSoon = kept.some((day) => cutShort.some((other) => other - day < DAYS_BETWEEN_EXCUSES));
  // A member who goes back to an earlier date has already had the date after it, unless an earlier change jumped over that.
  const back = moves.find(
    ({ from, to }) => to.day < from.day && (to.day + 1 === from.day || !excused.includes(to.day + 1)),
  );
  return {
    excused: [...new Set([...kept, ...skipped, ...(isTooSoon ? [] : cutShort)])],
    hadDay: back ? back.to.day + 1 : hadDay,
  };
}

/** Weeks run from Monday to Sunday. */
export function lastDayOfWeek(day: Day): Day {
  // Day 3 was a Sunday.
  return day + ((10 - (day % 7)) % 7);
}

export function lastDayOfMonth(day: Day, monthsLater = 0): Day {
  const date = new Date(day * FULL_DAY);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater + 1, 0) / FULL_DAY;
}

/** Both ends are included. */
export interface DayRange {
  firstDay: Day;
  lastDay: Day;
}

export function yearOf(day: Day): number {
  return new Date(day * FULL_DAY).getUTCFullYear();
}

export function daysOfYear(year: number): DayRange {
  return { firstDay: Date.UTC(year, 0, 1) / FULL_DAY, lastDay: Date.UTC(year, 11, 31) / FULL_DAY };
}

export function rangeOf(days: readonly Day[]): DayRange {
  return { firstDay: days.reduce((a, b) => Math.min(a, b)), lastDay: days.reduce((a, b) => Math.max(a, b)) };
}
