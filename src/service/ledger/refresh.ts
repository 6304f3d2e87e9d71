// Works out the totals that `ledger.ts` has left stale, in steps that are short enough to hold up no guess.
import { FULL_DAY, type Day, type DayRange } from '../../game/calendar.js';
import { asOf } from '../../game/game.js';
import { compareResults } from '../../history/contests.js';
import { closeIfExpired, type Result } from '../../history/results.js';
import { END_OF_TIME } from '../../history/standings.js';
import { findGame } from '../../storage/queries/games.js';
import * as totals from '../../storage/queries/ledger.js';
import {
  listDayResults,
  listExpiredResults,
  listMemberDayResults,
  listStaleDays,
  listStaleMembers,
  listStaleServers,
} from '../../storage/queries/results.js';
import type { Action, Context, ServerContext } from '../context.js';
import type { GameService } from '../game-service.js';
import { inServer } from '../server/servers.js';
import type { Visit } from '../visit.js';
import { changeResults } from './ledger.js';
import { awardPoints } from './points.js';
import { recountStreaks } from './streaks.js';

/** The totals that a reader depends on. */
export interface Needs {
  /** Every member's streaks. */
  streaks?: boolean;
  /** The standings of these days, in which an expired game is a loss. With `compared`, also how their results compare. */
  standings?: DayRange & { compared: boolean };
}

const RESULTS_COMPARED_A_STEP = 2000;
const RESULTS_COUNTED_A_STEP = 3000;
const STEPS_IN_A_JOB = 10;
/** With the step that is under way by then, a reader has its answer within two seconds. */
const READERS_PATIENCE_MS = 1000;

const allUpTo = (lastDay: Day): Needs => ({ streaks: true, standings: { firstDay: 0, lastDay, compared: true } });

/**
 * Returns the results with those that have run out of time closed, for the caller to store. It also awards the points of
 * their channel dailies, since nobody may ever use those channels again.
 */
export async function expireResults(context: ServerContext, results: readonly Result[]): Promise<Result[]> {
  const { tx, now, server } = context;
  const gameIds = results.flatMap(
    (result) => (result.game === 'channel' && closeIfExpired(result, now) !== result && result.gameId) || [],
  );
  const games = await Promise.all([...new Set(gameIds)].map((id) => findGame(tx, { serverId: server.id, id })));
  for (const game of games) if (game) awardPoints(context, asOf(game, now));
  return results.map((result) => closeIfExpired(result, now));
}

async function closeExpired(
  context: ServerContext,
  expired: readonly Pick<Result, 'memberId' | 'day'>[],
): Promise<void> {
  const { tx, server } = context;
  const days = new Map(
    expired.map(({ memberId, day }) => [`${day} ${memberId}`, { serverId: server.id, memberId, day }]),
  );
  const before = (await Promise.all([...days.values()].map((key) => listMemberDayResults(tx, key)))).flat();
  await changeResults(context, before, await expireResults(context, before));
}

async function recountMembers(context: ServerContext, members: readonly { memberId: string }[]): Promise<void> {
  let counted = 0;
  for (const { memberId } of members) {
    if (counted < RESULTS_COUNTED_A_STEP) counted += await recountStreaks(context, memberId);
  }
}

async function compareDays(context: ServerContext, days: readonly { day: Day }[]): Promise<void> {
  const { tx, server } = context;
  let results: Result[] = [];
  for (const { day } of days) {
    if (results.length >= RESULTS_COMPARED_A_STEP) break;
    results = results.concat(await listDayResults(tx, { serverId: server.id, day }));
    totals.markDayFresh(tx, { serverId: server.id, day });
  }
  await changeResults(context, results, compareResults(results));
}

/** The next step towards what a reader needs, or null if all of that is fresh. */
async function findStep(context: ServerContext, { streaks, standings }: Needs): Promise<(() => Promise<void>) | null> {
  const { tx, now, server } = context;
  const range = standings && { serverId: server.id, firstDay: standings.firstDay, lastDay: standings.lastDay };
  const [expired, members, days] = await Promise.all([
    range ? listExpiredResults(tx, { ...range, now }) : [],
    streaks ? listStaleMembers(tx, { serverId: server.id }) : [],
    range && standings.compared ? listStaleDays(tx, range) : [],
  ]);
  if (expired.length > 0) return () => closeExpired(context, expired);
  if (members.length > 0) return () => recountMembers(context, members);
  return days.length > 0 ? () => compareDays(context, days) : null;
}

/** Takes one step, and resolves to whether more are left. */
async function refreshSome(context: ServerContext, needs: Needs): Promise<boolean> {
  const step = await findStep(context, needs);
  await step?.();
  return step !== null && (await findStep(context, needs)) !== null;
}

/** Reads totals after refreshing them. If that would take too long, they are read as they are, with `counting` set. */
export async function readFresh<Figures extends object>(
  visit: Visit,
  needsOf: (action: Action) => Needs,
  read: (action: Action) => Promise<Figures> | Figures,
): Promise<Figures & { counting: boolean }> {
  let deadline = 0;
  let figures = await visit.actAlongside(async (action) => {
    deadline = action.now + READERS_PATIENCE_MS;
    return (await findStep(action, needsOf(action))) ? null : { ...(await read(action)), counting: false };
  });
  while (!figures) {
    // A step changes other members' totals, so it needs the server to itself.
    figures = await visit.act(async (action) => {
      const counting = await refreshSome(action, needsOf(action));
      return counting && action.now < deadline ? null : { ...(await read(action)), counting };
    });
  }
  return figures;
}

/** For a job, whose reading is part of one transaction. It takes only a few steps, and resolves to whether more are left. */
export async function refreshNow(context: ServerContext, needs: Needs): Promise<boolean> {
  let counting = true;
  for (let step = 0; counting && step < STEPS_IN_A_JOB; step += 1) counting = await refreshSome(context, needs);
  return counting;
}

export async function refreshServer(service: GameService, serverId: string): Promise<void> {
  let more: boolean | undefined = true;
  while (more) more = await inServer(service, serverId, (context) => refreshSome(context, allUpTo(END_OF_TIME)));
}

/** Days that some time zone is still playing would only go stale again, so those are left to their readers. */
const lastClosedDay = (now: number): Day => Math.floor(now / FULL_DAY) - 2;

export async function listServersToRefresh({ tx, now }: Context): Promise<string[]> {
  return (await listStaleServers(tx, { lastDay: lastClosedDay(now), now })).map(({ serverId }) => serverId);
}

/** Takes one step of what nobody has asked for yet, and resolves to whether more are left. */
export function refreshUnasked(context: ServerContext): Promise<boolean> {
  return refreshSome(context, allUpTo(lastClosedDay(context.now)));
}
