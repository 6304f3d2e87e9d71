import type { Style } from '../../game/view.js';
import { groupBy } from '../../group-by.js';
import { ALL_WORDLES, finishedBy, GAMES } from '../../history/results.js';
import { bestOfDays, type Tally } from '../../history/tallies.js';
import { listServersOf } from '../../storage/queries/member-data.js';
import { listMemberResults } from '../../storage/queries/results.js';
import type { Action } from '../context.js';
import { privateStyle } from '../member/own-days.js';
import { raceRecord, racesOf, type RaceRecord } from './races.js';

export interface Totals {
  category: string;
  style: Style;
  places: number;
  tallies: Tally[];
  races: RaceRecord | null;
}

/** The caller's own games over every place. Each place deals its own words, but a puzzle from elsewhere counts once. */
export async function readTotals(action: Action, category: string): Promise<Totals> {
  const { tx, now, caller } = action;
  const { memberId } = caller;
  const places = await Promise.all(
    (await listServersOf(tx, { memberId })).map(async ({ serverId }) => {
      const [all, races] = await Promise.all([
        listMemberResults(tx, { serverId, memberId }),
        racesOf(action, serverId, memberId),
      ]);
      return { results: finishedBy(all, now), races };
    }),
  );
  const byGame = groupBy(
    places.flatMap(({ results }) => results),
    ({ game }) => game,
  );
  const tallyOf = (game: string): Tally => {
    const results = byGame.get(game) ?? [];
    return results.some(({ gameId }) => gameId === null) ? bestOfDays([{ game, results }], game) : { game, results };
  };
  const games = ['solo', 'channel', ...GAMES.filter((game) => game !== 'solo' && byGame.has(game))];
  return {
    category,
    style: privateStyle(action),
    places: places.filter(({ results, races }) => results.length + races.length > 0).length,
    tallies: (category === ALL_WORDLES ? games : [category]).map(tallyOf),
    races: category === ALL_WORDLES ? raceRecord(places.flatMap(({ races }) => races)) : null,
  };
}
