// An admin's voids, stored apart from results, which can be deleted or pass to another member and then come back.
// A void belongs to the member whom the admin named, and has a row for each player whose reports made up their result.
import type { Day } from '../../game/calendar.js';
import { waitingName, type Result } from '../../history/results.js';
import {
  deleteVoid,
  deleteVoidsOf,
  listReportsIn,
  listVoids,
  listVoidsOfDay,
  saveVoid,
  type Void,
} from '../../storage/queries/reports.js';
import { groupBy } from '../../support/group-by.js';
import type { ServerContext } from '../context.js';
import { memberHash } from '../hashes.js';

type Puzzle = Pick<Result, 'day' | 'game'>;

export const puzzleKey = ({ day, game }: Puzzle): string => `${day} ${game}`;

/** Whether a void covers a player's result of a puzzle. A player is a member's ID, or the key of a plain name. */
export type IsVoided = (player: string, puzzle: Puzzle) => boolean;

/** With a `day`, only that date's voids are read, and so only its puzzles may be asked about. */
export async function readVoids(context: ServerContext, day?: Day): Promise<IsVoided> {
  const { tx, server } = context;
  const serverId = server.id;
  const rows = await (day === undefined ? listVoids(tx, { serverId }) : listVoidsOfDay(tx, { serverId, day }));
  const voids = groupBy(rows, puzzleKey);
  return (player, puzzle) =>
    voids
      .get(puzzleKey(puzzle))
      ?.some((row) => row.player === player || row.player === memberHash(context, serverId, player)) ?? false;
}

/** Removes a member's void of a puzzle, and any other that covers one of their `players`. Returns the rows that went. */
export async function removeVoids(
  context: ServerContext,
  memberId: string,
  players: string[],
  { day, game }: Puzzle,
): Promise<Void[]> {
  const serverId = context.server.id;
  const hash = memberHash(context, serverId, memberId);
  const isMeant = (row: Void): boolean =>
    [memberId, hash].includes(row.memberId) ? row.namedDay === day : row.day === day && players.includes(row.player);
  const removed = (await listVoids(context.tx, { serverId })).filter((row) => row.game === game && isMeant(row));
  for (const row of removed) deleteVoid(context.tx, row);
  return removed;
}

/** Keeps a deleted member's voids under a hash, or they could paste or play the same puzzle again. */
export async function anonymizeVoids(
  context: ServerContext,
  memberId: string,
  names: readonly string[],
): Promise<void> {
  const { tx, server } = context;
  const hash = memberHash(context, server.id, memberId);
  for (const row of await deleteVoidsOf(tx, { serverId: server.id, memberId })) {
    const isTheirs = row.player === memberId || names.includes(waitingName(row.player) ?? '');
    saveVoid(tx, { ...row, memberId: hash, player: isTheirs ? hash : row.player });
  }
}

/**
 * Has voids follow the reports of summaries that got another date. A void is also kept on the old date if a pasted or
 * imported result remains there.
 */
export async function moveVoids(
  { tx, server }: ServerContext,
  moves: { player: string; from: Day; to: Day }[],
): Promise<void> {
  const serverId = server.id;
  const rows = moves.length > 0 ? (await listVoids(tx, { serverId })).filter(({ game }) => game === 'nyt') : [];
  const moved: Void[] = [];
  for (const own of groupBy(rows, ({ memberId, day }) => `${day} ${memberId}`).values()) {
    const move = moves.find(({ player, from }) => own.some((row) => row.player === player && row.day === from));
    if (!move) continue;
    const day = { serverId, firstDay: move.from, lastDay: move.from };
    const left = (await Promise.all(own.map(({ player }) => listReportsIn(tx, { ...day, player })))).flat();
    if (!left.some(({ game, summaryAt }) => game === 'nyt' && summaryAt === 0))
      for (const row of own) deleteVoid(tx, row);
    moved.push(...own.map((row) => ({ ...row, day: move.to })));
  }
  for (const row of moved) saveVoid(tx, row);
}
