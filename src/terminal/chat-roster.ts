import type { Member } from '../history/formats/player.js';
import type { Roster } from '../interaction/roster.js';
import { idOf } from './plain-text.js';

/** The terminal's members are whoever has been at the keyboard. It has no roles to refuse. */
export class ChatRoster implements Roster {
  readonly #names = new Set<string>();

  add(name: string): void {
    this.#names.add(name);
  }

  named(_serverId: string, name: string): Promise<Member[]> {
    return Promise.resolve(this.#names.has(name) ? [{ id: idOf(name), name }] : []);
  }

  giveRole(): Promise<boolean> {
    return Promise.resolve(true);
  }

  takeRole(): Promise<boolean> {
    return Promise.resolve(true);
  }
}
