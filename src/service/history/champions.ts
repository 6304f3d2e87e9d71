import { FULL_DAY, GRACE, instantOf, type Day } from '../../game/calendar.js';
import { WESTMOST } from '../../history/formats/plausibility.js';
import { ALL_WORDLES } from '../../history/results.js';
import { spanOf } from '../../history/standings.js';
import {
  deleteRoleHolder,
  findRecapSchedule,
  insertRoleHolder,
  listRoleHolders,
  saveRecapSchedule,
  type RecapSchedule,
} from '../../storage/queries/cards.js';
import { ensureMember } from '../../storage/queries/members.js';
import { RANKINGS } from '../../storage/queries/standings.js';
import type { ServerContext } from '../context.js';

/** A crown that is later than this, as after downtime, is no longer news. */
const STALE_AFTER_DAYS = 6;
const SPANS = ['week', 'month'] as const;
const MOST_CHAMPIONS = 20;

export interface Crown {
  span: 'week' | 'month';
  lastDay: Day;
  /** More than one if they are level. */
  memberIds: string[];
  points: number;
}

/** The week and the month that have ended and not been crowned, each with when its last day is over everywhere. */
export function listUncrowned(
  { server: { today } }: ServerContext,
  { hour, crownedDay }: RecapSchedule,
): (Pick<Crown, 'span' | 'lastDay'> & { dueAt: number })[] {
  return SPANS.flatMap((span) => {
    const { lastDay } = spanOf(`last-${span}`, today.day);
    if (lastDay <= crownedDay || today.day - lastDay > STALE_AFTER_DAYS) return [];
    const next = lastDay + 1;
    const ownHour = instantOf(next, hour, today.zone);
    const graceEnds = instantOf(next, 0, today.zone) + GRACE;
    return { span, lastDay, dueAt: Math.max(next * FULL_DAY - WESTMOST, ownHour, graceEnds) };
  });
}

/** A span in which nobody scored has no crown. */
async function readCrown({ tx, server }: ServerContext, span: Crown['span'], lastDay: Day): Promise<Crown[]> {
  const table = { serverId: server.id, category: ALL_WORDLES, period: span, lastDay };
  const entries = await RANKINGS.points.list(tx, { ...table, limit: MOST_CHAMPIONS, offset: 0 });
  const [top] = entries;
  if (!top || top.score === 0) return [];
  const level = entries.filter(({ score, second }) => score === top.score && second === top.second);
  return [{ span, lastDay, memberIds: level.map(({ memberId }) => memberId), points: top.score }];
}

/** The crowns that are due. */
export async function readCrowns(context: ServerContext, schedule: RecapSchedule): Promise<Crown[]> {
  const due = listUncrowned(context, schedule).filter(({ dueAt }) => dueAt <= context.now);
  return (await Promise.all(due.map(({ span, lastDay }) => readCrown(context, span, lastDay)))).flat();
}

/** The crowns that a day's recap would have held, for when it is brought up to date. */
export async function readCrownsOf(context: ServerContext, day: Day): Promise<Crown[]> {
  const ended = SPANS.map((span) => ({ span, lastDay: spanOf(`last-${span}`, day + 1).lastDay }));
  const latest = Math.max(...ended.map(({ lastDay }) => lastDay));
  const crowned = ended.filter(({ lastDay }) => lastDay === latest);
  return (await Promise.all(crowned.map(({ span, lastDay }) => readCrown(context, span, lastDay)))).flat();
}

/** The champions of the latest week to have been crowned, as far as its standings are still kept. */
export async function readReigning(context: ServerContext): Promise<string[]> {
  const schedule = await findRecapSchedule(context.tx, { serverId: context.server.id });
  const { lastDay } = spanOf('last-week', context.server.today.day);
  const [crown] = await readCrown(context, 'week', lastDay <= (schedule?.crownedDay ?? 0) ? lastDay : lastDay - 7);
  return crown?.memberIds ?? [];
}

export interface RoleHolder {
  serverId: string;
  memberId: string;
  roleId: string;
}

/** Who is to lose the role, and who to get it. Those are noted first, so that no crash leaves a holder unknown. */
export async function planHandover(
  { tx, server }: ServerContext,
  champions: readonly string[],
): Promise<{ take: RoleHolder[]; give: RoleHolder[] }> {
  const serverId = server.id;
  const [schedule, holders] = await Promise.all([
    findRecapSchedule(tx, { serverId }),
    listRoleHolders(tx, { serverId }),
  ]);
  const roleId = schedule?.roleId;
  const give = roleId ? champions.map((memberId) => ({ serverId, memberId, roleId })) : [];
  for (const holder of give) {
    ensureMember(tx, { serverId, memberId: holder.memberId });
    insertRoleHolder(tx, holder);
  }
  return { give, take: holders.filter((holder) => holder.roleId !== roleId || !champions.includes(holder.memberId)) };
}

/** A holder whose role could not be taken stays noted, and is tried again next week. */
export async function recordHandover(
  { tx, server }: ServerContext,
  taken: readonly RoleHolder[],
  refused: boolean,
): Promise<void> {
  for (const holder of taken) deleteRoleHolder(tx, holder);
  const schedule = await findRecapSchedule(tx, { serverId: server.id });
  if (schedule) saveRecapSchedule(tx, { ...schedule, roleRefused: Number(refused) });
}
