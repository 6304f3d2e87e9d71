// Works out all totals again from the results. Each page of results replaces its own totals in one short transaction, so a
// running bot goes on, and a rebuild that is cut off leaves no total missing.
import { compareResults } from '../../history/contests.js';
import { waitingName, winsOf, type Result } from '../../history/results.js';
import { END_OF_TIME } from '../../history/standings.js';
import * as totals from '../../storage/queries/ledger.js';
import { countResults, listPageOfDays, listPageOfMembers } from '../../storage/queries/results.js';
import { listServers } from '../../storage/queries/servers.js';
import { groupBy } from '../../support/group-by.js';
import type { ServerContext } from '../context.js';
import { pagesOf, type GameService } from '../game-service.js';
import { inServer } from '../server/servers.js';
import { changeResults, updateStandings } from './ledger.js';
import { expireResults } from './refresh.js';
import { updateScorecards } from './scorecards.js';
import { countStreaks, recountServerStreak } from './streaks.js';

/** Compares a page of days, and sets which of them the server has won. */
async function rebuildDays(context: ServerContext, previous?: Result): Promise<Result[]> {
  const { tx, server } = context;
  const serverId = server.id;
  const after = previous?.day ?? 0;
  const page = await listPageOfDays(tx, { serverId, after });
  await changeResults(context, page, compareResults(await expireResults(context, page)));
  for (const win of winsOf(page).values()) totals.insertWonDay(tx, { serverId, ...win });
  totals.deleteLostDays(tx, { serverId, firstDay: after + 1, lastDay: page.at(-1)?.day ?? END_OF_TIME });
  if (page.length === 0) await recountServerStreak(context);
  return page;
}

/** Replaces the standings, streaks and scorecards of a page of members. */
async function rebuildMembers(context: ServerContext, previous?: Result): Promise<Result[]> {
  const { tx, server } = context;
  const start = { serverId: server.id, after: previous?.memberId ?? '' };
  const page = await listPageOfMembers(tx, start);
  totals.deleteTotalsIn(tx, { ...start, last: page.at(-1)?.memberId ?? null });
  const members = [...groupBy(page, ({ memberId }) => memberId)].filter(([memberId]) => waitingName(memberId) === null);
  for (const [memberId, results] of members) updateStandings(context, memberId, [], results);
  await Promise.all(members.map(([memberId, results]) => countStreaks(context, memberId, results)));
  await updateScorecards(context, [], page);
  return page;
}

/** Returns how many servers there were. `progress` hears what share of the work is done, from 0 to 1. */
export async function rebuildEverything(service: GameService, progress?: (share: number) => void): Promise<number> {
  const [servers, results] = await service.run(({ tx }) => Promise.all([listServers(tx, {}), countResults(tx, {})]));
  const passes = [rebuildDays, rebuildMembers];
  let done = 0;
  for (const { id } of servers) {
    for (const pass of passes) {
      for await (const page of pagesOf<Result>((last) => inServer(service, id, (context) => pass(context, last)))) {
        done += page.length / passes.length;
        progress?.(Math.min(1, done / (results?.count ?? done)));
      }
    }
  }
  return servers.length;
}
