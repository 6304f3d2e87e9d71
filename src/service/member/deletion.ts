import { FULL_DAY, GRACE } from '../../game/calendar.js';
import { isAuthor, type Game } from '../../game/game.js';
import { isPrivate } from '../../game/kinds.js';
import { WESTMOST } from '../../history/formats/plausibility.js';
import { insertSoloMarker } from '../../storage/queries/bookkeeping.js';
import { deletePlayer, saveGame } from '../../storage/queries/games.js';
import { deleteGame, eraseMember, listGamesOf, listServersOf } from '../../storage/queries/member-data.js';
import { deleteMemberRow } from '../../storage/queries/members.js';
import { deleteRoleHolder, listRoleHolders } from '../../storage/queries/recaps.js';
import type { Context, ServerContext } from '../context.js';
import { authorMarker, soloMarker } from '../hashes.js';
import { eraseHistory, noteErasure } from '../outside/withdrawal.js';
import { leaveRaces } from '../race/withdrawal.js';
import type { RoleHolder } from '../server/champion-role.js';
import { openServer } from '../server/servers.js';

/** A challenge never runs out of time, but nobody remembers their word for this long. */
const AUTHOR_REMEMBERED = 365 * FULL_DAY;

/** A shared game stays whole for the others who played it, with the member's ID and clue taken out. */
function leaveSharedGame(context: Context, game: Game, memberId: string): void {
  const { tx, now } = context;
  if (isAuthor(game, memberId) && game.endedAt === null) {
    insertSoloMarker(tx, { hash: authorMarker(context, game.id, memberId), expiresAt: now + AUTHOR_REMEMBERED });
  }
  const guesses = game.guesses.map((guess) => (guess.memberId === memberId ? { ...guess, memberId: null } : guess));
  saveGame(tx, game.starterId === memberId ? { ...game, guesses, starterId: null, clue: null } : { ...game, guesses });
}

function deletePrivateGame(context: Context, { id, serverId, day, guesses, endedAt }: Game, memberId: string): void {
  const { tx, now } = context;
  // They could choose any zone, so the date is open until it has closed in the last.
  const expiresAt = day === null ? now : (day + 1) * FULL_DAY - WESTMOST + GRACE;
  if (day !== null && expiresAt > now && (guesses.length > 0 || endedAt !== null)) {
    insertSoloMarker(tx, { hash: soloMarker(context, serverId, memberId, day), expiresAt });
  }
  deleteGame(tx, { id });
}

/** Removes a member from a server, whose streak stays whole. Returns the roles to take from them. */
async function deleteFromServer(
  context: ServerContext,
  memberId: string,
  games: readonly Game[],
  scope: string | null,
): Promise<RoleHolder[]> {
  const { tx, server } = context;
  const serverId = server.id;
  await eraseHistory(context, memberId, scope);
  const gamesHere = games.filter((each) => each.serverId === serverId);
  await leaveRaces(context, memberId, gamesHere);
  for (const game of gamesHere) {
    (isPrivate(game) ? deletePrivateGame : leaveSharedGame)(context, game, memberId);
    deletePlayer(tx, { memberId, gameId: game.id });
  }
  deleteMemberRow(tx, { serverId, memberId });
  const roles = (await listRoleHolders(tx, { serverId })).filter((holder) => holder.memberId === memberId);
  for (const holder of roles) deleteRoleHolder(tx, holder);
  return roles;
}

/** An admin's removal of a member's history in one server. */
export async function removeMember(context: ServerContext, memberId: string): Promise<RoleHolder[]> {
  noteErasure(context, context.server.id, memberId);
  return deleteFromServer(context, memberId, await listGamesOf(context.tx, { memberId }), context.server.id);
}

/** A member's deletion of their own data, everywhere. */
export async function deleteMember(context: Context, memberId: string): Promise<RoleHolder[]> {
  const { tx } = context;
  const servers = [];
  for (const id of (await listServersOf(tx, { memberId })).map(({ serverId }) => serverId).sort()) {
    servers.push(await openServer(context, id));
  }
  noteErasure(context, null, memberId);
  const games = await listGamesOf(tx, { memberId });
  const roles: RoleHolder[] = [];
  for (const server of servers)
    if (server) roles.push(...(await deleteFromServer({ ...context, server }, memberId, games, null)));
  eraseMember(tx, { memberId });
  return roles;
}
