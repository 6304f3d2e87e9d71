import { sql } from 'kysely';
import type { Day, ServerDay } from '../../game/calendar.js';
import type { Style } from '../../game/kinds.js';
import type { Streak } from '../../history/streak.js';
import type { Transaction } from '../database.js';
import { query, queryOne } from '../query.js';
import type { Schema } from '../schema.js';

export interface Settings {
  /** Null to follow the bot's TIME_ZONE. */
  timeZone: string | null;
  /** Null to leave it to whoever starts a game. */
  dictionary: boolean | null;
  style: Style;
  /** Seconds between one member's guesses in a shared game. */
  cooldown: number;
}

export interface Server {
  id: string;
  /** The member, when this is a direct conversation. */
  ownerId: string | null;
  shardKey: number | null;
  removedAt: number | null;
  today: ServerDay;
  /** Dates that break no streak. */
  excused: Day[];
  settings: Settings;
  streak: Streak;
}

const selectServer = queryOne((db, { id }: { id: string }) =>
  db.selectFrom('servers').selectAll().where('id', '=', id),
);

const upsertServer = query((db, { id, ...rest }: Schema['servers']) =>
  db
    .insertInto('servers')
    .values({ id, ...rest })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(rest)),
);

export async function findServer(tx: Transaction, id: string): Promise<Server | undefined> {
  const row = await selectServer(tx, { id });
  if (!row) return undefined;
  const { ownerId, shardKey, removedAt, timeZone, dictionary, style, cooldown, run, best, lastWonDay } = row;
  return {
    id,
    ownerId,
    shardKey,
    removedAt,
    today: { day: row.day, startsAt: row.dayStartsAt, endsAt: row.dayEndsAt, zone: row.dayZone },
    excused: JSON.parse(row.excusedDays) as Day[],
    settings: { timeZone, dictionary: dictionary === null ? null : dictionary === 1, style, cooldown },
    streak: { run, best, lastWonDay },
  };
}

export async function saveServer(tx: Transaction, { today, excused, settings, streak, ...ids }: Server): Promise<void> {
  await upsertServer(tx, {
    ...ids,
    ...settings,
    ...streak,
    day: today.day,
    dayStartsAt: today.startsAt,
    dayEndsAt: today.endsAt,
    dayZone: today.zone,
    excusedDays: JSON.stringify(excused),
    dictionary: settings.dictionary === null ? null : Number(settings.dictionary),
  });
}

/** Deletes the server and all that refers to it. */
export const deleteServer = query((db, { id }: { id: string }) => db.deleteFrom('servers').where('id', '=', id));

export const listServersOnShard = query((db, shard: { id: number; count: number }) =>
  db
    .selectFrom('servers')
    .select(['id', 'removedAt'])
    .where(sql<boolean>`shard_key % ${shard.count} = ${shard.id}`),
);

export const listRemovedServers = query((db, { removedBy }: { removedBy: number }) =>
  db.selectFrom('servers').select(['id', 'shardKey']).where('removedAt', '<=', removedBy),
);

export const insertServerWin = query((db, win: Schema['serverWins']) =>
  db
    .insertInto('serverWins')
    .values(win)
    .onConflict((conflict) => conflict.doNothing()),
);

export const listServerWins = query((db, { serverId }: { serverId: string }) =>
  db.selectFrom('serverWins').select('day').where('serverId', '=', serverId),
);
