import type { Member } from '../history/formats/player.js';
import { Findings } from '../history/reports.js';
import type { GameService } from '../service/game-service.js';
import type { RoleHolder } from '../service/history/champions.js';
import { recordAnywhere } from '../service/outside/record.js';

/** A server's members, as far as the bot may know and change them. None of this throws. */
export interface Roster {
  /** The members whose display name is exactly this. */
  named(serverId: string, name: string): Promise<Member[]>;
  /** Both resolve to false if the role could not be changed. A member who has left counts as a success. */
  giveRole(holder: RoleHolder): Promise<boolean>;
  takeRole(holder: RoleHolder): Promise<boolean>;
}

const MAX_SEARCHES = 50;

/** Adds the members who bear some plain names. Matched names count too, since a namesake may never have written. */
export async function findBearers(
  roster: Roster,
  serverId: string,
  names: Iterable<string>,
  findings: Findings,
  at: number,
): Promise<Findings> {
  for (const name of [...new Set(names)].slice(0, MAX_SEARCHES)) {
    for (const { id } of await roster.named(serverId, name))
      findings.addSighting({ memberId: id, name, at, claims: true });
  }
  return findings;
}

/** After an import or a channel's past, asks who bears the plain names in it. */
export async function matchNames(
  service: GameService,
  roster: Roster,
  serverId: string,
  names: Iterable<string>,
): Promise<void> {
  const findings = await findBearers(roster, serverId, names, new Findings(), service.now);
  if (findings.isFull(1)) await recordAnywhere(service, serverId, findings);
}
