import { advanceDay, dayAt, type Day } from '../../game/calendar.js';
import { NO_STREAK } from '../../history/streak.js';
import { CARDS_KEPT_DAYS, deleteOldCards, findRecapSchedule, prepareLiveCard } from '../../storage/queries/cards.js';
import { findMember } from '../../storage/queries/members.js';
import {
  findServer,
  insertServer,
  markGreeted,
  saveDay,
  savePresence,
  type Presence,
  type Server,
} from '../../storage/queries/servers.js';
import type { Action, Caller, Context, ServerContext } from '../context.js';
import { repeatSeason } from '../events/seasons.js';
import type { GameService } from '../game-service.js';
import { dropOldStandings } from '../ledger/ledger.js';
import { noteNewStreakRules } from '../ledger/streaks.js';
import { serverLanguage, settingsOf } from './settings.js';

function advanceToNow({ now, defaultZone }: Context, stored: Server): ReturnType<typeof advanceDay> {
  return advanceDay(stored.today, settingsOf(stored).timezone ?? defaultZone, now);
}

/** A server's date, if the server is stored. This changes nothing, so it needs no lock. */
export async function findToday(context: Context, id: string): Promise<Day | undefined> {
  const stored = await findServer(context.tx, { id });
  return stored && advanceToNow(context, stored).today.day;
}

async function moveToToday(context: Context, stored: Server): Promise<Server> {
  const { tx, now } = context;
  if (now < stored.today.endsAt) return stored;
  const { today, excused } = advanceToNow(context, stored);
  const moved = { ...context, server: { ...stored, today, excused: [...stored.excused, ...excused] } };
  saveDay(tx, moved.server);
  dropOldStandings(moved);
  deleteOldCards(tx, { serverId: stored.id, before: today.day - CARDS_KEPT_DAYS });
  prepareLiveCard(tx, { serverId: stored.id, day: today.day });
  await repeatSeason(moved);
  if (excused.length > 0) await noteNewStreakRules(moved);
  return moved.server;
}

/** Locks some servers for the rest of the transaction, in an order that cannot deadlock, and moves their days on to now. */
export async function lockServers(context: Context, ids: Iterable<string>): Promise<ServerContext[]> {
  const servers: ServerContext[] = [];
  for (const id of [...new Set(ids)].sort()) {
    const [, stored] = await Promise.all([context.tx.lock(id), findServer(context.tx, { id })]);
    if (stored) servers.push({ ...context, server: await moveToToday(context, stored) });
  }
  return servers;
}

/** Until a command shows that the bot is in it, a server is on no shard, and so never counts as left. */
function createServer(
  { tx, now, defaultZone }: Context,
  { id, ownerId = null, shardKey = null }: Pick<Server, 'id'> & Partial<Pick<Server, 'ownerId' | 'shardKey'>>,
): Server {
  const server: Server = {
    id,
    ownerId,
    shardKey,
    removedAt: null,
    visitedDay: null,
    today: dayAt(now, defaultZone),
    excused: [],
    chosen: {},
    words: '{}',
    freezeLimits: [],
    greeted: false,
    streak: NO_STREAK,
  };
  insertServer(tx, server);
  return server;
}

/** What a command shows: that the bot has joined or is back, or that the place is in use without it. */
function presenceShownBy({ scope, shardKey }: Caller, server: Server): Presence {
  if (scope === 'server' || scope === 'bot-dm') return { shardKey, removedAt: null, visitedDay: null };
  return { shardKey: server.shardKey, removedAt: server.removedAt, visitedDay: server.today.day };
}

/** The caller's server as of now, from what was stored of it. */
export async function enterServer(context: Context, caller: Caller, stored: Server | undefined): Promise<Server> {
  const { scope, serverId: id, memberId, shardKey } = caller;
  const server = stored
    ? await moveToToday(context, stored)
    : createServer(context, { id, shardKey, ownerId: scope === 'bot-dm' ? memberId : null });
  const shown = presenceShownBy(caller, server);
  if (
    shown.shardKey === server.shardKey &&
    shown.removedAt === server.removedAt &&
    shown.visitedDay === server.visitedDay
  )
    return server;
  savePresence(context.tx, { id, ...shown });
  return { ...server, ...shown };
}

/** True once: for the first command of a manager in a Discord server that has set nothing. */
export async function claimGreeting({ tx, caller, server }: Action): Promise<boolean> {
  if (!caller.canManageServer || caller.shardKey === null) return false;
  const [first, recap] = await Promise.all([
    markGreeted(tx, { id: server.id }),
    findRecapSchedule(tx, { serverId: server.id }),
  ]);
  return first !== undefined && recap === undefined && Object.keys(server.chosen).length === 0;
}

/** Runs a transaction under a server's lock, for work that no member has asked for. Resolves to undefined if it is not stored. */
export function inServer<T>(
  service: GameService,
  id: string,
  work: (context: ServerContext) => Promise<T>,
): Promise<T | undefined> {
  return service.run(
    async (context) => {
      const stored = await findServer(context.tx, { id });
      return stored && work({ ...context, server: await moveToToday(context, stored) });
    },
    { key: id },
  );
}

/** For work that holds the server's lock. */
export async function openOrCreateServer(context: Context, id: string): Promise<ServerContext> {
  const stored = await findServer(context.tx, { id });
  return { ...context, server: stored ? await moveToToday(context, stored) : createServer(context, { id }) };
}

export async function isServerKnown({ tx }: Context, id: string): Promise<boolean> {
  return (await findServer(tx, { id })) !== undefined;
}

/** The stored display names of some members. */
export async function findShownNames(
  { tx }: Context,
  serverId: string,
  memberIds: readonly string[],
): Promise<Map<string, string>> {
  const members = await Promise.all(memberIds.map((memberId) => findMember(tx, { serverId, memberId })));
  return new Map(memberIds.flatMap((memberId, at) => (members[at]?.name ? [[memberId, members[at].name]] : [])));
}

/** How a server wants what is posted there to be worded. */
export interface Audience {
  serverId: string;
  language: string;
  showsNames: boolean;
  /** Whether it is a member's conversation with the bot, and so no Discord server. */
  isDirect: boolean;
}

export function audienceOf(context: ServerContext): Audience {
  const { server } = context;
  return {
    serverId: server.id,
    language: serverLanguage(context),
    showsNames: settingsOf(server).names,
    isDirect: server.ownerId !== null,
  };
}

/** Whether the bot is a member of a server, and so may ask Discord about the others. */
export async function hasBotIn({ tx }: Context, id: string): Promise<boolean> {
  const server = await findServer(tx, { id });
  return server !== undefined && server.shardKey !== null && server.removedAt === null;
}
