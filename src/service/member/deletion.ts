import { FULL_DAY, GRACE } from '../../game/calendar.js';
import { isAuthor, type Game } from '../../game/game.js';
import { isPrivate, isScored } from '../../game/kinds.js';
import { overEverywhereAt } from '../../history/formats/plausibility.js';
import { insertMarker } from '../../storage/queries/bookkeeping.js';
import { deleteRoleHolder, listRoleHolders } from '../../storage/queries/cards.js';
import { deleteGame, deletePlayer, saveGame } from '../../storage/queries/games.js';
import { touchCards, touchJob } from '../../storage/queries/jobs.js';
import {
  deleteConversationsOf,
  deletePreferences,
  listGamesOf,
  listServersOf,
} from '../../storage/queries/member-data.js';
import { deleteMemberRow } from '../../storage/queries/members.js';
import { deletePointsOf } from '../../storage/queries/points.js';
import { findRaceOfGame, listRacesOf, saveRace } from '../../storage/queries/races.js';
import { deleteTeamsOf } from '../../storage/queries/seasons.js';
import type { Context, ServerContext } from '../context.js';
import { authorMarker, guessMarker, racerMarker, soloMarker } from '../hashes.js';
import type { RoleHolder } from '../history/champions.js';
import { eraseHistory, noteErasure } from '../outside/opting-out.js';
import { cardJobOf } from '../race/open-race.js';
import { lockServers } from '../server/servers.js';

/** Some shared games never run out of time, but nobody comes back to one after this long. */
const SHARED_GAME_REMEMBERED = 365 * FULL_DAY;

/** A shared game stays whole for the others who played it, with the member's ID and clue taken out. */
function leaveSharedGame(context: Context, game: Game, memberId: string): void {
  const { tx, now } = context;
  if (game.endedAt === null) {
    const expiresAt = game.expiresAt ?? now + SHARED_GAME_REMEMBERED;
    if (isAuthor(game, memberId)) insertMarker(tx, { hash: authorMarker(context, game.id, memberId), expiresAt });
    for (const [turn, guess] of game.guesses.entries()) {
      if (guess.memberId === memberId)
        insertMarker(tx, { hash: guessMarker(context, game.id, memberId, turn), expiresAt });
    }
  }
  const guesses = game.guesses.map((guess) => (guess.memberId === memberId ? { ...guess, memberId: null } : guess));
  saveGame(tx, game.starterId === memberId ? { ...game, guesses, starterId: null, clue: null } : { ...game, guesses });
}

function deletePrivateGame(context: Context, game: Game, memberId: string): void {
  const { id, kind, serverId, day, guesses, endedAt } = game;
  const { tx, now } = context;
  // They could choose any zone, so the date is open until it has closed in the last.
  const expiresAt = day === null ? now : overEverywhereAt(day) + GRACE;
  if (day !== null && isScored(game) && expiresAt > now && (guesses.length > 0 || endedAt !== null)) {
    insertMarker(tx, { hash: soloMarker(context, kind, serverId, memberId, day), expiresAt });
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
  deletePointsOf(tx, { serverId, memberId });
  deleteTeamsOf(tx, { serverId, memberId });
  // A live card may show them as playing in the official app.
  for (const { playingDay: day } of await deleteMemberRow(tx, { serverId, memberId }))
    if (day > 0) touchCards(tx, { serverId, day });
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
  const servers = await lockServers(
    context,
    (await listServersOf(tx, { memberId })).map(({ serverId }) => serverId),
  );
  noteErasure(context, null, memberId);
  const games = await listGamesOf(tx, { memberId });
  const roles: RoleHolder[] = [];
  for (const server of servers) roles.push(...(await deleteFromServer(server, memberId, games, null)));
  deleteConversationsOf(tx, { ownerId: memberId });
  deletePreferences(tx, { memberId });
  return roles;
}

/** Takes a member out of a server's races, which go on for the others. It comes before their games are deleted. */
async function leaveRaces(context: ServerContext, memberId: string, games: readonly Game[]): Promise<void> {
  const { tx, server } = context;
  const unless = (id: string | null): string | null => (id === memberId ? null : id);
  for (const { race, card } of await listRacesOf(tx, { memberId })) {
    if (race.serverId !== server.id) continue;
    saveRace(tx, { card, race: { ...race, starterId: unless(race.starterId), opponentId: unless(race.opponentId) } });
  }
  for (const { id: gameId } of games.filter(({ sealed }) => sealed)) {
    const stored = await findRaceOfGame(tx, { serverId: server.id, gameId });
    if (!stored) continue;
    insertMarker(tx, { hash: racerMarker(context, stored.race.id, memberId), expiresAt: stored.race.endsAt });
    touchJob(tx, cardJobOf(stored.race));
  }
}
