import { sql } from 'kysely';
import type { Day, ServerDay } from '../../game/calendar.js';
import type { Style } from '../../game/view.js';
import type { Streak } from '../../history/streak.js';
import type { Transaction } from '../database.js';
import { change, query, queryOne, type Slots } from '../query.js';
import type { Schema } from '../schema.js';

type ServerRow = Schema['servers'];
type DayColumns = Pick<ServerRow, 'day' | 'dayStartsAt' | 'dayEndsAt' | 'dayZone' | 'excusedDays'>;

export interface Server {
  id: string;
  /** The member, when this is their conversation with the bot. */
  ownerId: string | null;
  /** Null where the bot has never been a member. */
  shardKey: number | null;
  removedAt: number | null;
  today: ServerDay;
  /** Dates that break no streak. */
  excused: Day[];
  /** The settings that an admin has chosen, by name. */
  chosen: Record<string, unknown>;
  streak: Streak;
}

function toServer(row: ServerRow): Server {
  const { id, ownerId, shardKey, removedAt, run, best, lastWonDay } = row;
  return {
    id,
    ownerId,
    shardKey,
    removedAt,
    today: { day: row.day, startsAt: row.dayStartsAt, endsAt: row.dayEndsAt, zone: row.dayZone },
    excused: JSON.parse(row.excusedDays) as Day[],
    chosen: JSON.parse(row.settings) as Server['chosen'],
    streak: { run, best, lastWonDay },
  };
}

function dayColumns({ today: { day, startsAt, endsAt, zone }, excused }: Server): DayColumns {
  return { day, dayStartsAt: startsAt, dayEndsAt: endsAt, dayZone: zone, excusedDays: JSON.stringify(excused) };
}

const selectServer = queryOne((db, { id }: Slots<{ id: string }>) =>
  db.selectFrom('servers').selectAll().where('id', '=', id),
);

export async function findServer(tx: Transaction, id: string): Promise<Server | undefined> {
  const row = await selectServer(tx, { id });
  return row && toServer(row);
}

const selectServerFor = queryOne((db, { id, memberId }: Slots<{ id: string; memberId: string }>) =>
  db
    .selectFrom('servers')
    .selectAll()
    .select(db.selectFrom('preferences').select('style').where('memberId', '=', memberId).as('ownStyle'))
    .where('id', '=', id),
);

/** A server, with what every action needs to know of the member who acts in it. */
export async function findServerFor(
  tx: Transaction,
  key: { id: string; memberId: string },
): Promise<{ server: Server; ownStyle: Style | null } | undefined> {
  const row = await selectServerFor(tx, key);
  return row && { server: toServer(row), ownStyle: row.ownStyle };
}

const insertServerRow = change((db, row: Slots<ServerRow>) =>
  db
    .insertInto('servers')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

export function insertServer(tx: Transaction, server: Server): void {
  const { id, ownerId, shardKey, removedAt, streak, chosen } = server;
  const settings = JSON.stringify(chosen);
  insertServerRow(tx, { id, ownerId, shardKey, removedAt, settings, ...dayColumns(server), ...streak });
}

// Each of these writes only its own columns, since members' actions in one server can overlap.

const updateDay = change((db, { id, ...day }: Slots<DayColumns & { id: string }>) =>
  db.updateTable('servers').set(day).where('id', '=', id),
);

export function saveDay(tx: Transaction, server: Server): void {
  updateDay(tx, { id: server.id, ...dayColumns(server) });
}

const updateSettings = change((db, { id, settings }: Slots<Pick<ServerRow, 'id' | 'settings'>>) =>
  db.updateTable('servers').set({ settings }).where('id', '=', id),
);

export function saveSettings(tx: Transaction, { id, chosen }: Server): void {
  updateSettings(tx, { id, settings: JSON.stringify(chosen) });
}

export const savePresence = change((db, { id, ...presence }: Slots<Pick<ServerRow, 'id' | 'shardKey' | 'removedAt'>>) =>
  db.updateTable('servers').set(presence).where('id', '=', id),
);

/** Deletes the server and all that refers to it. */
export const deleteServer = change((db, { id }: Slots<{ id: string }>) =>
  db.deleteFrom('servers').where('id', '=', id),
);

export const listServers = query((db) => db.selectFrom('servers').select('id').orderBy('id'));

export const listServersOnShard = query((db, shard: Slots<{ id: number; count: number }>) =>
  db
    .selectFrom('servers')
    .select(['id', 'removedAt'])
    .where(sql<boolean>`shard_key % ${shard.count} = ${shard.id}`),
);

export const listRemovedServers = query((db, { removedBy }: Slots<{ removedBy: number }>) =>
  db.selectFrom('servers').select(['id', 'shardKey']).where('removedAt', '<=', removedBy),
);
