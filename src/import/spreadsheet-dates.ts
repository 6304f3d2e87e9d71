import type { Day } from '../game/calendar.js';
import { dayOfDate } from '../history/formats/daily.js';
import { plainCell } from './spreadsheet-cells.js';

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The day that a cell means in each order of day, month and year, or null where it is no date in that order. */
export type DateReadings = Record<DateOrder, Day | null>;

/** Spreadsheets count days from 1899-12-30. */
const SERIAL_OF_1970 = 25_569;
const SERIAL = /^(\d{5})(?:[.,]\d+)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const TIME_OF_DAY = /[t ]\d\d?:\d\d.*/;
/** Wordle's first year. A lower number at the front is a day or a month, not a year of two digits. */
const FIRST_SHORT_YEAR = 21;

/** Each month's names, long and short. */
const MONTHS = new Map<string, number>();
for (const locale of ['en-US', 'en-GB', 'de', 'fr', 'es', 'pt', 'it', 'nl']) {
  for (const style of ['long', 'short'] as const) {
    const names = new Intl.DateTimeFormat(locale, { month: style, timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      MONTHS.set(plainCell(names.format(Date.UTC(2000, month - 1))).replace('.', ''), month);
    }
  }
}

function dayOf(year = '', month: string | number = '', date = ''): Day | null {
  return dayOfDate(Number(year.length === 2 ? `20${year}` : year), Number(month), Number(date));
}

const inAnyOrder = (day: Day | null): DateReadings => ({ dmy: day, mdy: day, ymd: day });

/** Reads a date in any spelling that a spreadsheet saves, and leaves the choice of order to the caller. */
export function readDate(cell: string): DateReadings {
  const text = plainCell(cell).replace(TIME_OF_DAY, '');
  const serial = SERIAL.exec(text)?.[1];
  if (serial) return inAnyOrder(Number(serial) - SERIAL_OF_1970);

  const numbers = COMPACT.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first = '', second, third] = numbers;
  const startsWithYear = first.length === 4;
  if (numbers.length === 2) {
    // The last such word, since a weekday comes first and the Spanish Tuesday is also "mar".
    const month = MONTHS.get(text.match(/\p{L}+/gu)?.findLast((word) => MONTHS.has(word)) ?? '');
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
