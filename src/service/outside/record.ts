import type { Day } from '../../game/calendar.js';
import type { Summary } from '../../history/formats/message.js';
import { dateSummaries } from '../../history/formats/summary-dates.js';
import { reportsOfSummary, type Findings, type Report } from '../../history/reports.js';
import type { Result } from '../../history/results.js';
import { listSummaries, moveReports, saveReport, saveSummary } from '../../storage/queries/reports.js';
import { groupBy } from '../../support/group-by.js';
import type { ServerContext } from '../context.js';
import type { GameService } from '../game-service.js';
import { moveVoids } from '../ledger/voids.js';
import { openOrCreateServer } from '../server/servers.js';
import { settingsOf } from '../server/settings.js';
import { derive, type Touched } from './derive.js';
import { exclusionsOf, whyExcluded, type ExclusionReason } from './exclusions.js';
import { noteSighting } from './links.js';

/** What became of one report. With `known`, `result` is what already stood, which may differ from it. */
export type Recording =
  | { status: 'recorded' | 'known'; report: Report; result: Result }
  | { status: ExclusionReason | 'voided'; report: Report; result?: undefined };

/** Dates new summaries, and moves the reports of any older one that they show to be of another day. */
async function storeSummaries(
  context: ServerContext,
  summaries: readonly Summary[],
): Promise<{ reports: Report[]; moved: Touched[] }> {
  if (summaries.length === 0) return { reports: [], moved: [] };
  const { tx, server, defaultZone } = context;
  const serverId = server.id;
  const stored = new Map((await listSummaries(tx, { serverId })).map((summary) => [summary.postedAt, summary]));
  const fresh = summaries.filter(({ postedAt }) => !stored.has(postedAt));
  const all = fresh.length > 0 ? [...stored.values(), ...fresh] : [];
  const days = dateSummaries(all, settingsOf(server).timezone ?? defaultZone);

  const moves: { player: string; from: Day; to: Day }[] = [];
  for (const [at, { postedAt, streak }] of all.entries()) {
    const day = days[at];
    const old = stored.get(postedAt);
    if (day === undefined || day === old?.day) continue;
    saveSummary(tx, { serverId, postedAt, streak, day });
    stored.set(postedAt, { postedAt, streak, day });
    if (!old) continue;
    for (const { player } of await moveReports(tx, { serverId, summaryAt: postedAt, day })) {
      moves.push({ player, from: old.day, to: day });
    }
  }
  await moveVoids(context, moves);
  const moved = moves.flatMap(({ player, from, to }) => [from, to].map((day) => ({ player, day })));
  const reports = summaries.flatMap((summary) => {
    const dated = stored.get(summary.postedAt);
    return dated ? reportsOfSummary(summary, dated.day) : [];
  });
  return { reports, moved };
}

/** The one way in for results played elsewhere. Storing the same findings again, or in another order, changes nothing. */
export async function recordFindings(context: ServerContext, findings: Findings): Promise<Recording[]> {
  const { tx, server } = context;
  const renamed = await Promise.all(findings.sightings.map((sighting) => noteSighting(context, sighting)));
  const summaries = await storeSummaries(context, findings.summaries);
  const reports = [...findings.reports, ...summaries.reports];

  const excluded = new Map<Report, ExclusionReason>();
  await Promise.all(
    [...groupBy(reports, ({ player }) => player)].map(async ([player, own]) => {
      const exclusions = await exclusionsOf(context, server.id, player);
      for (const report of own) {
        const reason = whyExcluded(exclusions, report);
        if (reason) excluded.set(report, reason);
        else saveReport(tx, server.id, report);
      }
    }),
  );

  const accepted = reports.filter((report) => !excluded.has(report));
  const { holders, results, saved } = await derive(context, [...renamed.flat(), ...summaries.moved, ...accepted]);
  const standing = new Map(results.map((result) => [`${result.day} ${result.game} ${result.memberId}`, result]));
  const unclaimed = new Set(saved);
  return reports.map((report): Recording => {
    const result = standing.get(`${report.day} ${report.game} ${holders.get(report.player) ?? ''}`);
    if (!result || excluded.has(report)) return { status: excluded.get(report) ?? 'deleted', report };
    if (result.voided) return { status: 'voided', report };
    return { status: result.score === report.score && unclaimed.delete(result) ? 'recorded' : 'known', report, result };
  });
}

/** Records findings in a server that need not be known yet. */
export function recordAnywhere(service: GameService, serverId: string, findings: Findings): Promise<Recording[]> {
  return service.run(async (context) => recordFindings(await openOrCreateServer(context, serverId), findings), {
    key: serverId,
  });
}

/** Thrown to roll its transaction back. */
class Rehearsal extends Error {
  constructor(readonly recordings: Recording[]) {
    super();
  }
}

/** What `recordAnywhere` would return, with nothing stored. */
export function rehearse(service: GameService, serverId: string, findings: Findings): Promise<Recording[]> {
  return service
    .run(async (context) => {
      await context.tx.lock(serverId);
      throw new Rehearsal(await recordFindings(await openOrCreateServer(context, serverId), findings));
    })
    .catch((error: unknown) => {
      if (error instanceof Rehearsal) return error.recordings;
      throw error;
    });
}
