// Works out which reports stand as results, and whose they are.
import type { Day } from '../../game/calendar.js';
import { groupBy } from '../../group-by.js';
import { byPrecedence, type Report } from '../../history/reports.js';
import { waitingKey, waitingName, type Result } from '../../history/results.js';
import { deleteIfNoResults, ensureMember } from '../../storage/queries/members.js';
import { listBearers, listNamesOf } from '../../storage/queries/names.js';
import { listDayReportsOf } from '../../storage/queries/reports.js';
import { listMemberDayResults } from '../../storage/queries/results.js';
import type { Context, ServerContext } from '../context.js';
import { reviseHistory } from '../ledger/settle.js';

/** A player and a day whose reports, or whose owner, may have changed. */
export type Touched = Pick<Report, 'player' | 'day'>;

export interface Derivation {
  /** Whose results a player's reports are: a member's, or the waiting name's own. */
  holders: Map<string, string>;
  /** The results of the days touched, and those of them that are new or different. */
  results: Result[];
  saved: Result[];
}

/** A name is the member's to whom it is linked, or else the only one's who has been seen under it. */
async function lookUp(
  { tx }: Context,
  serverId: string,
  player: string,
): Promise<{ holder: string; bearers: string[] }> {
  const name = waitingName(player);
  const rows = name === null ? [] : await listBearers(tx, { serverId, name });
  const owner = rows.find(({ linked }) => linked === 1) ?? (rows.length === 1 ? rows[0] : undefined);
  return { holder: owner?.memberId ?? player, bearers: rows.map(({ memberId }) => memberId) };
}

/** The players whose reports are a holder's. */
export async function playersOf(context: Context, serverId: string, holder: string): Promise<string[]> {
  const names = await listNamesOf(context.tx, { serverId, memberId: holder });
  const players = [holder, ...names.map(({ name }) => waitingKey(name))];
  const found = await Promise.all(players.map((player) => lookUp(context, serverId, player)));
  return players.filter((_, at) => found[at]?.holder === holder);
}

/** A holder's results of one day: the bot's own games as they are, and for each other game its best report. */
function resultsFrom(memberId: string, old: readonly Result[], reports: Report[]): Result[] {
  const outside = [...groupBy(reports.sort(byPrecedence), ({ game }) => game)].flatMap(([game, [best]]) => {
    if (!best) return [];
    const { day, score, hard } = best;
    const { beaten = 0, edge = null, struck = false } = old.find((result) => result.game === game) ?? {};
    return {
      memberId,
      day,
      game,
      won: !struck && score !== null,
      struck,
      score,
      hard,
      gameId: null,
      language: null,
      openUntil: null,
      beaten,
      edge,
    };
  });
  // A struck result stays even with no report, so that no later one restores it.
  const kept = old.filter(
    ({ game, gameId, struck }) => gameId !== null || (struck && !outside.some((other) => other.game === game)),
  );
  return [...kept, ...outside];
}

/** Brings the results into line with the reports. A change to a name touches everybody who bears it. */
export async function derive(context: ServerContext, touched: readonly Touched[]): Promise<Derivation> {
  const { tx, server } = context;
  const serverId = server.id;
  const holders = new Map<string, string>();
  const daysByHolder = new Map<string, Set<Day>>();
  await Promise.all(
    [...groupBy(touched, ({ player }) => player)].map(async ([player, entries]) => {
      const { holder, bearers } = await lookUp(context, serverId, player);
      holders.set(player, holder);
      for (const affected of [player, ...bearers]) {
        const days = daysByHolder.get(affected) ?? new Set();
        for (const { day } of entries) days.add(day);
        daysByHolder.set(affected, days);
      }
    }),
  );

  const [before, after]: [Result[], Result[]] = [[], []];
  async function deriveDay(memberId: string, players: readonly string[], day: Day): Promise<void> {
    const [old, ...reports] = await Promise.all([
      listMemberDayResults(tx, { serverId, memberId, day }),
      ...players.map((player) => listDayReportsOf(tx, { serverId, player, day })),
    ]);
    before.push(...old);
    after.push(...resultsFrom(memberId, old, reports.flat()));
  }
  await Promise.all(
    [...daysByHolder].map(async ([holder, days]) => {
      const players = await playersOf(context, serverId, holder);
      await Promise.all([...days].map((day) => deriveDay(holder, players, day)));
    }),
  );

  const { saved, deleted } = await reviseHistory(context, before, after);
  for (const memberId of new Set(saved.map((result) => result.memberId))) ensureMember(tx, { serverId, memberId });
  for (const memberId of new Set(deleted.map((result) => result.memberId))) {
    if (waitingName(memberId) !== null) deleteIfNoResults(tx, { serverId, memberId });
  }
  return { holders, results: after, saved };
}
