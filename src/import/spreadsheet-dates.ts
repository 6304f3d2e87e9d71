import { setImmediate } from 'node:timers/promises';
import type { Day } from '../game/calendar.js';
import { dayOfDate } from '../history/formats/daily.js';
import { FileProblem } from './problem.js';
import { plainCell } from './spreadsheet-cells.js';

const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
type DateOrder = (typeof DATE_ORDERS)[number];

/** The day that a cell means in each order of day, month and year, or null where it is no date in that order. */
type DateReadings = Record<DateOrder, Day | null>;

interface Undated {
  line: number;
  date: string;
  /** The days of the puzzles that the row tells of, which its date is likely to be near. */
  puzzleDays?: () => Day[];
}

/** How many rows with dates like 03/04/2025 may wait for one that shows which number is the month. */
const MAX_HELD_ROWS = 100_000;
/** How many held rows are released before the event loop may run something else. */
const ROWS_A_SLICE = 500;
/** Dates that every locale means day first: 04.03.25, 04.03.2025 and 4. 3. 2025, but not the Korean 25. 3. 4. */
const DOTTED = /^\d\d?\.\d\d?\.\d\d|^\d\d?\. \d\d?\. \d{4}/;
/** Spreadsheets count days from 1899-12-30. */
const SERIAL_OF_1970 = 25_569;
const SERIAL = /^(\d{5})(?:[.,]\d+)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const TIME_OF_DAY = /[t ]\d\d?:\d\d.*/;
/** A share is posted from the day before its puzzle's date, in the far east, to three days after. */
const POSTED_WITHIN = { before: 2, after: 4 };
/** Wordle's first year. A lower number at the front is a day or a month, not a year of two digits. */
const FIRST_SHORT_YEAR = 21;

/** No name means two months among these, as the Croatian "lip" and the Polish one do. */
const MONTH_LOCALES = 'en-US en-GB de fr es pt it nl pl ru tr sv da nb fi cs sk hu ro bg uk el id'.split(' ');
/** Some languages inflect a month's name beside a day. */
const MONTH_STYLES = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' } as const]);

let monthsByName: Map<string, number> | undefined;

/** Each month's names, long and short. Intl takes tens of milliseconds to list them, so that waits until a date has one. */
function months(): Map<string, number> {
  if (monthsByName) return monthsByName;
  // Windows has its own abbreviation for March in German, and Finnish adds a k to the usual ones.
  monthsByName = new Map([['mrz', 3]]);
  for (const locale of MONTH_LOCALES) {
    for (const options of MONTH_STYLES) {
      const names = new Intl.DateTimeFormat(locale, { timeZone: 'UTC', ...options });
      for (let month = 1; month <= 12; month++) {
        const name = names.formatToParts(Date.UTC(2000, month - 1)).find(({ type }) => type === 'month')?.value ?? '';
        monthsByName.set(plainCell(name).replace('.', ''), month);
        if (locale === 'fi') monthsByName.set(`${name}k`, month);
      }
    }
  }
  return monthsByName;
}

function dayOf(year = '', month: string | number = '', date = ''): Day | null {
  return dayOfDate(Number(year.length === 2 ? `20${year}` : year), Number(month), Number(date));
}

const inAnyOrder = (day: Day | null): DateReadings => ({ dmy: day, mdy: day, ymd: day });

/** Reads a date in any spelling that a spreadsheet saves, and leaves the choice of order to the caller. */
function readDate(cell: string): DateReadings {
  const text = plainCell(cell).replace(TIME_OF_DAY, '');
  const serial = SERIAL.exec(text)?.[1];
  if (serial) return inAnyOrder(Number(serial) - SERIAL_OF_1970);

  const numbers = COMPACT.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first = '', second, third] = numbers;
  const startsWithYear = first.length === 4;
  if (numbers.length === 2) {
    // The month is the last word that names one, since a weekday comes first and the Spanish Tuesday is also "mar".
    const month = months().get(text.match(/\p{L}+/gu)?.findLast((word) => months().has(word)) ?? '');
    return inAnyOrder(startsWithYear ? dayOf(first, month, second) : dayOf(second, month, first));
  }
  if (numbers.length !== 3) return inAnyOrder(null);
  if (startsWithYear) return inAnyOrder(dayOf(first, second, third));
  return {
    dmy: dayOf(third, second, first),
    mdy: dayOf(third, first, second),
    ymd: Number(first) >= FIRST_SHORT_YEAR ? dayOf(first, second, third) : null,
  };
}

function daysIn(readings: DateReadings, orders: readonly DateOrder[]): Day[] {
  return [...new Set(orders.flatMap((order) => readings[order] ?? []))];
}

/** Of some orders, those that put the most rows near the puzzles that they tell of. */
function likeliest(orders: readonly DateOrder[], rows: readonly Undated[]): DateOrder[] {
  const votes = { dmy: 0, mdy: 0, ymd: 0 };
  for (const row of orders.length > 1 ? rows : []) {
    for (const puzzle of row.puzzleDays?.() ?? []) {
      const readings = readDate(row.date);
      for (const order of orders) {
        const delay = (readings[order] ?? Infinity) - puzzle;
        if (delay >= -POSTED_WITHIN.before && delay <= POSTED_WITHIN.after) votes[order] += 1;
      }
    }
  }
  return orders.filter((order) => orders.every((other) => votes[order] >= votes[other]));
}

/** Only a date's digits go in an error message, since the rest of its cell could be anybody's text. */
function digitsOf(date: string): string {
  return /\d+[^\p{L}\d]+\d+[^\p{L}\d]+\d+/u.exec(date)?.[0].replace(/\s+/g, ' ') ?? '';
}

/**
 * Gives each row its day, or null if its date is none. A row with a date like 03/04/2025 is held back until the whole
 * file has shown which number is the month, by a day above 12 or by its puzzles. So such rows come last.
 */
export async function* withDays<Row extends Undated>(
  rows: AsyncIterable<Row>,
  file: string,
): AsyncGenerator<[Row, Day | null]> {
  let orders: readonly DateOrder[] = DATE_ORDERS;
  const held: Row[] = [];

  function chooseDay(row: Row): Day | null {
    const readings = readDate(row.date);
    const [day = null, another] = daysIn(readings, orders);
    if (another === undefined) return day;
    if (DOTTED.test(row.date) && orders.includes('dmy')) return readings.dmy;
    throw new FileProblem(file, { code: 'ambiguous-dates', line: row.line, value: digitsOf(row.date) });
  }

  async function* release(): AsyncGenerator<[Row, Day | null]> {
    orders = likeliest(orders, held);
    for (const [at, row] of held.splice(0).entries()) {
      if (at % ROWS_A_SLICE === 0) await setImmediate();
      yield [row, chooseDay(row)];
    }
  }

  /** The rows that are held when the file turns out to be damaged came before the damage, so they still count. */
  let damage: { error: unknown } | undefined;
  async function* intactRows(): AsyncGenerator<Row> {
    try {
      yield* rows;
    } catch (error) {
      damage = { error };
    }
  }

  let lastDate: string | undefined;
  let days: Day[] = [];
  for await (const row of intactRows()) {
    // Files are usually in order of date, so most rows repeat the date above.
    if (row.date !== lastDate) {
      lastDate = row.date;
      const readings = readDate(row.date);
      days = daysIn(readings, DATE_ORDERS);
      if (days.length > 0) orders = orders.filter((order) => readings[order] !== null);
    }
    if (orders.length === 0) {
      throw new FileProblem(file, { code: 'mixed-dates', line: row.line, value: digitsOf(row.date) });
    }
    if (days.length < 2) yield [row, days[0] ?? null];
    else if (held.push(row) === MAX_HELD_ROWS) yield* release();
  }
  yield* release();
  if (damage) throw damage.error;
}

/** The time at the end of a cell, as in `8:05 PM`, `20.05`, `20 h 05` or `下午8:05`. */
const CLOCK = /(?<![\d.:/-])(\d\d?)(?:[:.]| h )(\d\d)(?:[:.](\d\d)(?:\.\d+)?)?(?!\d)\D*$/;
const WITH_OFFSET = /^(.*?)(?:(?<=:\d\d.{0,12})([+-])(\d\d):?(\d\d))?$/s;
const AFTERNOON = /\bp\.? ?m\b|ös|μ\.?μ|下午|午後|오후/;
const MORNING = /\ba\.? ?m\b|öö|π\.?μ|上午|午前|오전/;

/** Splits a date and time in some locale's spelling into the date, and the milliseconds since midnight. */
export function splitTime(cell: string): { date: string; time: number } {
  const [, text = '', sign, offsetHours, offsetMinutes] = WITH_OFFSET.exec(plainCell(cell)) ?? [];
  const offset = sign ? Number(`${sign}1`) * (60 * Number(offsetHours) + Number(offsetMinutes)) : 0;
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index);
  // What looks like a time may be the end of a dotted date that has none.
  if (!clock || (date.match(/\d+/g) ?? []).length < 2) return { date: text, time: 0 };
  const [hour = 0, minute = 0, second = 0] = [1, 2, 3].map((group) => Number(clock[group] ?? 0));
  const isAfternoon = AFTERNOON.test(text);
  const hours = isAfternoon || MORNING.test(text) ? (hour % 12) + (isAfternoon ? 12 : 0) : hour;
  return { date, time: ((hours * 60 + minute - offset) * 60 + second) * 1000 };
}
