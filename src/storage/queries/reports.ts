import { sql } from 'kysely';
import type { Day, DayRange } from '../../game/calendar.js';
import type { Report } from '../../history/reports.js';
import { END_OF_TIME } from '../../history/standings.js';
import type { Transaction } from '../database.js';
import { change, PAGE_OF_ROWS, query, type Slots } from '../query.js';
import type { Schema } from '../schema.js';
import type { MemberKey } from './members.js';

interface Player {
  serverId: string;
  player: string;
}

const COLUMNS = ['player', 'day', 'game', 'summaryAt', 'weight', 'writtenAt', 'score', 'hard'] as const;

function loadReports<Parameters>(
  select: (tx: Transaction, parameters: Parameters) => Promise<Omit<Schema['reports'], 'serverId'>[]>,
): (tx: Transaction, parameters: Parameters) => Promise<Report[]> {
  return async (tx, parameters) => (await select(tx, parameters)).map((row) => ({ ...row, hard: row.hard === 1 }));
}

export function listReportsOf(tx: Transaction, player: Player): Promise<Report[]> {
  return listReportsIn(tx, { ...player, firstDay: 0, lastDay: END_OF_TIME });
}

/** The player's reports that come after the one of `day`, `game` and `summaryAt`. */
export const listPageOfReports = loadReports(
  query((db, { day, game, summaryAt, ...player }: Slots<Player & Pick<Report, 'day' | 'game' | 'summaryAt'>>) =>
    db
      .selectFrom('reports')
      .select(COLUMNS)
      .where((is) => is.and(player))
      .where(sql<boolean>`(day, game, summary_at) > (${day}, ${game}, ${summaryAt})`)
      .orderBy('day')
      .orderBy('game')
      .orderBy('summaryAt')
      .limit(PAGE_OF_ROWS),
  ),
);

export const listReportsIn = loadReports(
  query((db, { firstDay, lastDay, ...player }: Slots<Player & DayRange>) =>
    db
      .selectFrom('reports')
      .select(COLUMNS)
      .where((is) => is.and(player))
      .where((is) => is.between('day', firstDay, lastDay)),
  ),
);

const precedence = (table: string): ReturnType<typeof sql.raw> =>
  sql.raw(`(${table}.weight, ${table}.written_at, coalesce(${table}.score, -1), ${table}.hard)`);

const upsertReport = change((db, { weight, writtenAt, score, hard, ...key }: Slots<Schema['reports']>) =>
  db
    .insertInto('reports')
    .values({ ...key, weight, writtenAt, score, hard })
    .onConflict((conflict) =>
      conflict
        .columns(['serverId', 'player', 'day', 'game', 'summaryAt'])
        .doUpdateSet({ weight, writtenAt, score, hard })
        .where(sql<boolean>`${precedence('excluded')} > ${precedence('reports')}`),
    ),
);

/** Of a player's pastes and rows for one puzzle, only the one that comes first `byPrecedence` is kept. */
export function saveReport(tx: Transaction, serverId: string, report: Report): void {
  upsertReport(tx, { serverId, ...report, hard: Number(report.hard) });
}

export const deleteReport = change((db, key: Slots<Player & Pick<Report, 'day' | 'game' | 'summaryAt'>>) =>
  db.deleteFrom('reports').where((is) => is.and(key)),
);

export const deleteReportsOf = change((db, player: Slots<Player>) =>
  db.deleteFrom('reports').where((is) => is.and(player)),
);

/** Gives a summary's reports another date, and returns whose they are. */
export const moveReports = query((db, { day, ...summary }: Slots<{ serverId: string; summaryAt: number; day: Day }>) =>
  db
    .updateTable('reports')
    .set({ day })
    .where((is) => is.and(summary))
    .where(
      'player',
      'in',
      // Only so does SQLite use the partial index, and not walk all of the server's reports.
      db
        .selectFrom('reports')
        .select('player')
        .where((is) => is.and(summary))
        .where('summaryAt', '>', sql.lit(0)),
    )
    .returning('player'),
);

export const listSummaries = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('summaries').select(['postedAt', 'streak', 'day']).where('serverId', '=', serverId),
);

export const saveSummary = change((db, summary: Slots<Schema['summaries']>) =>
  db
    .insertInto('summaries')
    .values(summary)
    .onConflict((conflict) => conflict.columns(['serverId', 'postedAt']).doUpdateSet({ day: summary.day })),
);

export const listVoids = query((db, { serverId }: Slots<{ serverId: string }>) =>
  db.selectFrom('voids').select(['player', 'day', 'game']).where('serverId', '=', serverId),
);

export const insertVoid = change((db, row: Slots<Schema['voids']>) =>
  db
    .insertInto('voids')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

export const deleteVoid = query((db, key: Slots<Omit<Schema['voids'], 'player'>>) =>
  db
    .deleteFrom('voids')
    .where((is) => is.and(key))
    .returning(['player', 'day']),
);

export const deleteVoidsOf = query((db, member: Slots<MemberKey>) =>
  db
    .deleteFrom('voids')
    .where((is) => is.and(member))
    .returningAll(),
);
