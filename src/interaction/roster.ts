import type { Member } from '../history/formats/player.js';
import { Findings } from '../history/reports.js';
import type { GameService } from '../service/game-service.js';
import { planHandover, recordHandover, type RoleHolder } from '../service/history/champions.js';
import { recordAnywhere } from '../service/outside/record.js';
import { inServer } from '../service/server/servers.js';
import type { Inspect } from './inspector.js';

/** A server's members, as far as the bot may know and change them. None of this throws. */
export interface Roster {
  /** The members whose display name is exactly this. */
  named(serverId: string, name: string): Promise<Member[]>;
  /** A member's display name and then their username, or null if the asking failed. Without a server, no nickname is known. */
  namesOf(serverId: string | null, memberId: string): Promise<string[] | null>;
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

/** Takes the champion's role from those who hold it, and gives it to these champions. */
export async function passRole(
  { service, roster, inspect }: { service: GameService; roster: Roster; inspect?: Inspect },
  serverId: string,
  champions: readonly string[],
): Promise<void> {
  const handover = await inServer(service, serverId, (context) => planHandover(context, champions));
  if (!handover) return;
  const taken = await Promise.all(handover.take.map((holder) => roster.takeRole(holder)));
  // The role may have been moved, or have gained a power, since an admin chose it.
  const [champion] = handover.give;
  const fault = champion && (await inspect?.(serverId).role(champion.roleId));
  const given = fault ? [false] : await Promise.all(handover.give.map((holder) => roster.giveRole(holder)));
  const former = handover.take.filter((_, at) => taken[at]);
  await inServer(service, serverId, (context) => recordHandover(context, former, [...taken, ...given].includes(false)));
}
