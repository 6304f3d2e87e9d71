import type { Day } from '../../game/calendar.js';
import type { Player, Score } from '../../history/formats/message.js';
import { isDecided, waitingName, type Result } from '../../history/results.js';
import { listDisplayNames } from '../../storage/queries/members.js';
import { findNextDayPlayed, listDayResults } from '../../storage/queries/results.js';
import type { Context } from '../context.js';
import type { GameService } from '../game-service.js';

const RESULTS_AT_ONCE = 2000;

const inOrder = (a: Result, b: Result): number =>
  a.game === b.game ? (a.memberId < b.memberId ? -1 : 1) : a.game < b.game ? -1 : 1;

/** Whole days of results, from the one after `after`. */
async function readPage(
  { tx, now }: Context,
  serverId: string,
  after: Day,
): Promise<{ results: Result[]; last: Day | null }> {
  let results: Result[] = [];
  for (let last = after; ;) {
    const next = await findNextDayPlayed(tx, { serverId, after: last });
    if (!next) return { results, last: null };
    last = next.day;
    const ofDay = await listDayResults(tx, { serverId, day: last });
    results = results.concat(ofDay.filter((result) => isDecided(result, now)).sort(inOrder));
    if (results.length >= RESULTS_AT_ONCE) return { results, last };
  }
}

/** All of a server's results, oldest first, read in pieces so that nobody waits for it. */
export async function* exportResults(
  service: GameService,
  serverId: string,
): AsyncGenerator<{ player: Player; score: Score }> {
  const named = await service.run(({ tx }) => listDisplayNames(tx, { serverId }));
  const names = new Map(named.map(({ memberId, name }) => [memberId, name]));
  for (let after: Day | null = 0; after !== null;) {
    const from: Day = after;
    const page = await service.run((context) => readPage(context, serverId, from));
    for (const { memberId, ...score } of page.results) {
      const name = waitingName(memberId);
      yield {
        player: name === null ? { memberId, name: names.get(memberId) ?? null } : { memberId: null, name },
        score,
      };
    }
    after = page.last;
  }
}
