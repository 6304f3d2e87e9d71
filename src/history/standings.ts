import { lastDayOfMonth, lastDayOfWeek, type Day, type DayRange } from '../game/calendar.js';
import { groupBy } from '../support/group-by.js';
import { DAILIES } from './formats/dailies.js';
import { categoriesOf, isFinished, isWordle, isWordleCategory, possibleScores, type Result } from './results.js';
import type { Sums } from './scorecards.js';

/** The lengths of time that totals are kept for. */
export const SPANS = ['today', 'week', 'month', 'all'] as const;
export type Span = (typeof SPANS)[number];

export const PERIODS = ['today', 'week', 'last-week', 'month', 'last-month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export const MEASURES = ['points', 'average', 'skill'] as const;
export type Measure = (typeof MEASURES)[number];

/** Skill is a mean percentile that counts this many lost games besides, so that one lucky game cannot top the leaderboard. */
export const SKILL_HANDICAP = 3;

/** A mean stands for too little to be compared if the most games that any has are over this many times its own. */
export const FEWER_AT_MOST = 5;

export function isEnough(games: number, most: number): boolean {
  return FEWER_AT_MOST * games >= most;
}

export const END_OF_TIME: Day = 2 ** 31 - 1;
export const ALL_TIME: DayRange = { firstDay: 0, lastDay: END_OF_TIME };
/** A day's totals can still change after it, so they are not dropped at once. */
const DAYS_KEPT = 3;

/** `days` counts all that the totals are made of, and `played` leaves out those with only a channel's game. */
const NO_TOTALS = { days: 0, played: 0, points: 0, wins: 0, scoreSum: 0, channelWins: 0, percentile: 0, contests: 0 };
export type Totals = typeof NO_TOTALS;
const TOTALS = Object.keys(NO_TOTALS) as (keyof Totals)[];

/** A member's totals in a category, for the span that ends on `lastDay`. */
export interface Standing extends Totals {
  category: string;
  period: Span;
  lastDay: Day;
}

/**
 * A Wordle win's points: 10 in one guess, down to 5 in six. Points add up and a loss costs nothing, so skipping a day
 * never beats playing it; and any two wins are worth at least the luckiest one.
 */
export function pointsFor(guesses: number): number {
  return 11 - guesses;
}

export function wordlePoints({ wins, scoreSum }: Sums): number {
  return wins * pointsFor(0) - scoreSum;
}

/** What a loss counts as in a mean: one worse than the worst win, so 7 in a Wordle. */
export function lossScore(category: string): number {
  const daily = DAILIES.get(category);
  return daily?.lossScore ?? (daily?.higherIsBetter ? 0 : possibleScores(category).max + 1);
}

/** The mean score in hundredths, rounded as the database rounds it. */
export function meanOf({ played, wins, scoreSum }: Sums, category: string): number {
  return Math.floor((200 * (scoreSum + lossScore(category) * (played - wins)) + played) / (2 * played));
}

/** A Wordle's points come from its guesses alone. Any other game's depend on the rivals, as skill does. */
export function needsComparing(category: string, by: Measure): boolean {
  return by === 'skill' || (by === 'points' && !isWordleCategory(category));
}

/** The last day of the span that holds `day`, which is what tells one week or month from the next. */
export function lastDayOf(span: Span, day: Day): Day {
  if (span === 'week') return lastDayOfWeek(day);
  if (span === 'month') return lastDayOfMonth(day);
  return span === 'today' ? day : END_OF_TIME;
}

export function firstDayOf({ period, lastDay }: Pick<Standing, 'period' | 'lastDay'>): Day {
  if (period === 'week') return lastDay - 6;
  if (period === 'month') return lastDayOfMonth(lastDay, -1) + 1;
  return period === 'today' ? lastDay : 0;
}

/** Which totals a period means on a given day. */
export function spanOf(period: Period, today: Day): Pick<Standing, 'period' | 'lastDay'> {
  if (period === 'last-week') return { period: 'week', lastDay: lastDayOfWeek(today) - 7 };
  if (period === 'last-month') return { period: 'month', lastDay: lastDayOfMonth(today, -1) };
  return { period, lastDay: lastDayOf(period, today) };
}

/** Totals of a span that ended before its day here are dropped. */
export function oldestKept(today: Day): Record<Span, Day> {
  const lastOf = (period: Period): Day => spanOf(period, today).lastDay;
  return { today: today - DAYS_KEPT, week: lastOf('last-week'), month: lastOf('last-month'), all: END_OF_TIME };
}

function pointsOf({ game, score, beaten }: Result): number {
  if (score === null) return 0;
  return isWordle(game) ? pointsFor(score) : 1 + beaten;
}

/** What a member's results of one day add to a category. The day scores once, by the best of them. */
function gainOf(results: readonly Result[], category: string): Totals {
  const gain = { ...NO_TOTALS, days: 1 };
  for (const result of results) {
    if (!categoriesOf(result.game).includes(category)) continue;
    if (result.game === 'channel') {
      gain.channelWins += 1;
      continue;
    }
    gain.played = 1;
    if (pointsOf(result) > gain.points) {
      gain.points = pointsOf(result);
      gain.scoreSum = result.score ?? 0;
    }
    if (result.won) gain.wins = 1;
    if (result.percentile !== null) gain.contests += 1;
    gain.percentile += result.percentile ?? 0;
  }
  return gain;
}

/** A finished game earns a place on the leaderboard even if it was lost. Of channel games, only wins show. */
const earnsPlace = (result: Result): boolean => isFinished(result) && (result.won || result.game !== 'channel');

/** How a member's standings change when all their results of some days go from `before` to `after`. */
export function standingChanges(before: readonly Result[], after: readonly Result[], today: Day): Standing[] {
  const oldest = oldestKept(today);
  const changes = new Map<string, Standing>();

  function count(results: readonly Result[], sign: number): void {
    for (const [day, ofDay] of groupBy(results.filter(earnsPlace), (result) => result.day)) {
      // No span is kept for longer than a month is, but for all time.
      const periods =
        day <= oldest.month - 31 ? (['all'] as const) : SPANS.filter((span) => lastDayOf(span, day) >= oldest[span]);
      for (const category of new Set(ofDay.flatMap(({ game }) => categoriesOf(game)))) {
        const gain = gainOf(ofDay, category);
        for (const period of periods) {
          const lastDay = lastDayOf(period, day);
          const key = `${category} ${period} ${lastDay}`;
          const change = changes.get(key) ?? { category, period, lastDay, ...NO_TOTALS };
          for (const total of TOTALS) change[total] += sign * gain[total];
          changes.set(key, change);
        }
      }
    }
  }

  count(before, -1);
  count(after, 1);
  return [...changes.values()].filter((change) => TOTALS.some((total) => change[total] !== 0));
}
