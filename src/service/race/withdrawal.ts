import type { Game } from '../../game/game.js';
import { isSealed } from '../../game/kinds.js';
import { insertSoloMarker } from '../../storage/queries/bookkeeping.js';
import { findRaceOfGame, listRacesOf, saveRace } from '../../storage/queries/races.js';
import type { ServerContext } from '../context.js';
import { racerMarker } from '../hashes.js';
import { touchRace } from './open-race.js';

/** Takes a member out of a server's races, which go on for the others. It comes before their games are deleted. */
export async function leaveRaces(context: ServerContext, memberId: string, games: readonly Game[]): Promise<void> {
  const { tx, server } = context;
  const unless = (id: string | null): string | null => (id === memberId ? null : id);
  for (const { race, card } of await listRacesOf(tx, memberId)) {
    if (race.serverId !== server.id) continue;
    saveRace(tx, { card, race: { ...race, starterId: unless(race.starterId), opponentId: unless(race.opponentId) } });
  }
  for (const { id: gameId } of games.filter(isSealed)) {
    const stored = await findRaceOfGame(tx, { serverId: server.id, gameId });
    if (!stored) continue;
    insertSoloMarker(tx, { hash: racerMarker(context, stored.race.id, memberId), expiresAt: stored.race.endsAt });
    touchRace(context, stored);
  }
}
