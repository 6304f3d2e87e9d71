import type { Member } from '../history/formats/player.js';
import { Findings } from '../history/reports.js';
import type { GameService } from '../service/game-service.js';
import type { RoleHolder } from '../service/history/champions.js';
import { recordAnywhere } from '../service/outside/record.js';

/** A server's members, as far as the bot may know and change them. None of this throws. */
export interface Roster {
  /** The members whose display name is exactly this. */
  named(serverId: string, name: string): Promise<Member[]>;
  /** Both resolve to whether the member now is as asked. One who has left is. */
  giveRole(holder: RoleHolder): Promise<boolean>;
  takeRole(holder: RoleHolder): Promise<boolean>;
}

const MAX_SEARCHES = 50;

/** For a place whose members the bot cannot list. */
export function withoutSearch(roster: Roster): Roster {
  return {
    named: () => Promise.resolve([]),
    giveRole: (holder) => roster.giveRole(holder),
    takeRole: (holder) => roster.takeRole(holder),
  };
}

/** Adds the members who bear some plain names. Even a name that history has matched may have a namesake who never wrote. */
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
