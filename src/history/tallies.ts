import type { Day } from '../game/calendar.js';
import { groupBy } from '../support/group-by.js';
import { possibleScores, sortKey } from './results.js';

/** A member's games of one kind, oldest first. A loss has no score. */
export interface Tally {
  game: string;
  results: { day: Day; score: number | null }[];
}

/** The wins with a score from `from` to `to`. */
export interface Bin {
  from: number;
  to: number;
  wins: number;
}

const MAX_BINS = 7;

function scoresOf({ results }: Tally): number[] {
  return results.flatMap(({ score }) => score ?? []);
}

/** Each day's best of some games that are scored alike. */
export function bestOfDays(tallies: readonly Tally[], game: string): Tally {
  const byDay = groupBy(
    tallies.flatMap(({ results }) => results),
    ({ day }) => day,
  );
  const best = [...byDay.values()].flatMap((results) =>
    results.sort((a, b) => sortKey({ ...a, game }) - sortKey({ ...b, game })).slice(0, 1),
  );
  return { game, results: best.sort((a, b) => a.day - b.day) };
}

/** `mean` and `best` are of the wins, and null without any. */
export function summarize(tally: Tally): { played: number; won: number; mean: number | null; best: number | null } {
  const scores = scoresOf(tally);
  const [best = null] = scores.toSorted((a, b) => sortKey({ ...tally, score: a }) - sortKey({ ...tally, score: b }));
  const mean = best === null ? null : scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return { played: tally.results.length, won: scores.length, mean, best };
}

/** A bin for each possible score, or where there are too many, equal bins over the member's own range. */
export function distribution(tally: Tally): Bin[] {
  const scores = scoresOf(tally);
  const possible = possibleScores(tally.game);
  const fits = possible.max - possible.min < MAX_BINS;
  if (!fits && scores.length === 0) return [];
  const { min, max } = fits ? possible : { min: Math.min(...scores), max: Math.max(...scores) };
  const width = Math.ceil((max - min + 1) / MAX_BINS);
  return Array.from({ length: Math.ceil((max - min + 1) / width) }, (_, n) => {
    const from = min + n * width;
    const to = min + (n + 1) * width - 1;
    return { from, to, wins: scores.filter((score) => from <= score && score <= to).length };
  });
}
