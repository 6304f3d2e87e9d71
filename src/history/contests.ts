import { groupBy } from '../support/group-by.js';
import { isFinished, isWordle, sortKey, waitingName, type Result } from './results.js';

/** Channels play different words, so their results are not compared. Nor are those that wait under a name. */
export function competes(result: Result): boolean {
  return result.game !== 'channel' && isFinished(result) && waitingName(result.memberId) === null;
}

const puzzleOf = ({ game, day, language }: Result): string => `${game} ${day} ${language ?? ''}`;

/** All of a server's results of some days, each with how it compares with the others on its puzzle. */
export function compareResults(results: readonly Result[]): Result[] {
  const compared = results.filter((result) => !competes(result));
  for (const players of groupBy(results.filter(competes), puzzleOf).values()) {
    const rivals = players.length - 1;
    let beaten = 0;
    for (const [, equals] of [...groupBy(players, sortKey)].sort(([a], [b]) => b - a)) {
      const percentile = rivals === 0 ? null : Math.round((100 * (beaten + (equals.length - 1) / 2)) / rivals);
      for (const result of equals) compared.push({ ...result, beaten: isWordle(result.game) ? 0 : beaten, percentile });
      beaten += equals.length;
    }
  }
  return compared;
}

export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
}

/** How one member has done against another on the puzzles that both played, by game. */
export function headToHead(own: readonly Result[], theirs: readonly Result[]): Map<string, HeadToHead> {
  const rivals = new Map(theirs.filter(competes).map((result) => [puzzleOf(result), result]));
  const records = new Map<string, HeadToHead>();
  for (const result of own.filter(competes)) {
    const rival = rivals.get(puzzleOf(result));
    if (!rival) continue;
    const record = records.get(result.game) ?? { wins: 0, draws: 0, losses: 0 };
    const lead = sortKey(rival) - sortKey(result);
    record[lead === 0 ? 'draws' : lead > 0 ? 'wins' : 'losses'] += 1;
    records.set(result.game, record);
  }
  return records;
}
