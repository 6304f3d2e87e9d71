import { setImmediate } from 'node:timers/promises';
import type { Day } from '../game/calendar.js';
import { MAX_UNSETTLED_ROWS } from './limits.js';
import { FileProblem } from './problem.js';
import { DATE_ORDERS, readDate, type DateOrder, type DateReadings } from './spreadsheet-dates.js';

interface Undated {
  line: number;
  date: string;
}

/** How many held rows are released before the event loop gets a turn. */
const ROWS_A_TURN = 500;
/** Dates that every locale means day first: 04.03.25, 04.03.2025 and 4. 3. 2025, but not the Korean 25. 3. 4. */
const DOTTED = /^\d\d?\.\d\d?\.\d\d|^\d\d?\. \d\d?\. \d{4}/;

function daysIn(readings: DateReadings, orders: readonly DateOrder[]): Day[] {
  return [...new Set(orders.flatMap((order) => readings[order] ?? []))];
}

/** A date as it may be shown: whatever else its cell holds could be anything. */
function digitsOf(date: string): string {
  return /\d+[^\p{L}\d]+\d+[^\p{L}\d]+\d+/u.exec(date)?.[0].replace(/\s+/g, ' ') ?? '';
}

/**
 * Gives each row its day, or null if its date is none. A row with a date like 03/04/2025 is held back until the whole
 * file has shown which number is the month, so such rows come last.
 */
export async function* withDays<Row extends Undated>(
  rows: AsyncIterable<Row>,
  file: string,
): AsyncGenerator<[Row, Day | null]> {
  let orders: readonly DateOrder[] = DATE_ORDERS;
  const held: Row[] = [];

  function settle(row: Row): Day | null {
    const readings = readDate(row.date);
    const [day = null, another] = daysIn(readings, orders);
    if (another === undefined) return day;
    if (DOTTED.test(row.date) && orders.includes('dmy')) return readings.dmy;
    throw new FileProblem(file, { code: 'ambiguous-dates', line: row.line, value: digitsOf(row.date) });
  }

  async function* release(): AsyncGenerator<[Row, Day | null]> {
    for (const [at, row] of held.splice(0).entries()) {
      if (at % ROWS_A_TURN === 0) await setImmediate();
      yield [row, settle(row)];
    }
  }

  for await (const row of rows) {
    const readings = readDate(row.date);
    const [day = null, another] = daysIn(readings, DATE_ORDERS);
    if (day !== null) orders = orders.filter((order) => readings[order] !== null);
    if (orders.length === 0) {
      throw new FileProblem(file, { code: 'mixed-dates', line: row.line, value: digitsOf(row.date) });
    }
    if (another === undefined) yield [row, day];
    else if (held.push(row) === MAX_UNSETTLED_ROWS) yield* release();
  }
  yield* release();
}
