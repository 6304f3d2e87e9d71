import { FULL_DAY, type Day } from '../../game/calendar.js';

/** One player's result in one day's puzzle. A loss has no score. */
export interface Score {
  game: string;
  day: Day;
  won: boolean;
  score: number | null;
  hard: boolean;
}

/** One share within a message, in the plain spelling of `plainText`. */
export interface Share {
  /** The named groups of the daily's `header`. */
  fields: Partial<Record<string, string>>;
  /** Whether the header is one line, and has that line to itself. */
  fillsLine: boolean;
  /** What follows the header, up to the next share. */
  body: string;
}

/**
 * What a share claims, whenever it was posted. Null means that it was only talk of the game. A share that names no puzzle
 * has no `day`, and is taken to be of the day of its post.
 */
export type Claim = { day?: Day; score: number | null; hard?: boolean } | 'grid-contradicts' | null;

/** A game with one puzzle a day. Each file in `dailies/` exports one, as `daily`. */
export interface Daily {
  /** Stored with every result, so it must never change. */
  id: string;
  title: string;
  /** Of its words, for a game in which one guesses words as in Wordle. */
  language?: string;
  /** `extra` counts the guesses beyond the fewest that could have won, and `sum` adds up those that found each word. */
  unit: 'guesses' | 'sum' | 'extra' | 'mistakes' | 'hints' | 'seconds' | 'stars' | 'points';
  higherIsBetter: boolean;
  /** The scores that a win can have. */
  scores: { min: number; max: number };
  canBeLost: boolean;
  /** What a loss counts as in a mean, if not as one worse than the worst win. */
  lossScore?: number;
  firstDay: Day;
  /** When a day's puzzle comes out, if not at each player's midnight. */
  releasedAt?: (day: Day) => number;
  /**
   * Letters, in lower case, that every share holds, with `|` between alternatives. A message with no daily's keyword
   * is read no further.
   */
  keyword: string;
  /** A pattern for what shares call the game, if that is not just its title. It finds those that cannot be read. */
  name?: string;
  /** Finds where each share starts. It needs the `g` flag. */
  header: RegExp;
  parse: (share: Share) => Claim;
}

/** A pattern for a number of up to five digits, grouped as in any locale. */
export const NUMBER = String.raw`(?:\d{1,2}[,.'’ʼ٬ ]\d{3}|\d{1,5})(?!\d)`;

/** A pattern for a puzzle's number, in the group `puzzle`. */
export const PUZZLE = `(?<puzzle>${NUMBER})`;

/** A pattern for a date such as `7/28/2025`, in the groups `month`, `date` and `year`. */
export const MONTH_FIRST_DATE = String.raw`(?<month>\d\d?)/(?<date>\d\d?)/(?<year>\d{4})`;

/** A pattern for what parts a puzzle's number from its score. Someone who retypes a share may break the line there. */
export const GAP = String.raw`\s{1,6}`;

/** The value of what `NUMBER` matched. */
export function parseNumber(grouped: string | undefined): number {
  return Number(grouped?.replace(/\D/g, ''));
}

export function puzzleNumber({ fields }: Share): number {
  return parseNumber(fields.puzzle);
}

/** The day of a date, with January as month 1, or null if the calendar has no such date. */
export function dayOfDate(year: number, month: number, date: number): Day | null {
  const found = new Date(Date.UTC(year, month - 1, date));
  const exists = found.getUTCFullYear() === year && found.getUTCMonth() === month - 1 && found.getUTCDate() === date;
  return exists ? found.getTime() / FULL_DAY : null;
}

export function dayOfIsoDate(date: string): Day {
  return Date.parse(date) / FULL_DAY;
}
