import type { Style } from '../../game/view.js';
import { groupBy } from '../../group-by.js';
import { GAMES, isDecided, MAIN_BOARD } from '../../history/results.js';
import { bestOfDays, type Tally } from '../../history/tallies.js';
import { listServersOf } from '../../storage/queries/member-data.js';
import { listMemberResults } from '../../storage/queries/results.js';
import type { Action } from '../context.js';
import { privateStyle } from '../member/preferences.js';
import { raceRecord, racesOf, type RaceRecord } from './races.js';

export interface Totals {
  board: string;
  style: Style;
  places: number;
  tallies: Tally[];
  races: RaceRecord | null;
}

/** The caller's own games over every place. Each place deals its own words, but a puzzle from elsewhere counts once. */
export async function readTotals(action: Action, board: string): Promise<Totals> {
  const { tx, now, caller } = action;
  const { memberId } = caller;
  const places = await Promise.all(
    (await listServersOf(tx, { memberId })).map(async ({ serverId }) => {
      const [all, races] = await Promise.all([
        listMemberResults(tx, { serverId, memberId }),
        racesOf(action, serverId, memberId),
      ]);
      return { results: all.filter((result) => isDecided(result, now)), races };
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
    board,
    style: privateStyle(action),
    places: places.filter(({ results, races }) => results.length + races.length > 0).length,
    tallies: (board === MAIN_BOARD ? games : [board]).map(tallyOf),
    races: board === MAIN_BOARD ? raceRecord(places.flatMap(({ races }) => races)) : null,
  };
}
