import type { Style } from '../../game/view.js';
import { findMember, savePreferences, saveReminder } from '../../storage/queries/members.js';
import { findRecapSchedule } from '../../storage/queries/recaps.js';
import type { Action, Context } from '../context.js';
import { exclusionOf } from '../outside/exclusions.js';
import { settingsOf } from '../server/settings.js';

export interface Preferences {
  /** Holds in every server. */
  style: Style;
  /** Whether their results from elsewhere are recorded. Holds in every server. */
  tracking: boolean;
  /** Holds in this server only. */
  reminder: boolean;
  /** Where a reminder would be posted. */
  reminderChannelId: string | null;
}

/** The style of boards that only the caller sees: their own, or else the server's. */
export function privateStyle({ ownStyle, server }: Action): Style {
  return ownStyle ?? settingsOf(server).style;
}

/** Holds in every server, so no server's lock covers it, and it must not be written in a shared transaction. */
export function chooseStyle({ tx }: Context, memberId: string, style: Style): void {
  savePreferences(tx, { memberId, style });
}

export async function changePreferences(action: Action, { reminder }: { reminder?: boolean }): Promise<Preferences> {
  const { tx, caller, server } = action;
  const member = { serverId: server.id, memberId: caller.memberId };
  if (reminder !== undefined) saveReminder(tx, { ...member, reminder: Number(reminder) });

  const [stored, exclusion, recap] = await Promise.all([
    findMember(tx, member),
    exclusionOf(action, caller.memberId),
    findRecapSchedule(tx, { serverId: server.id }),
  ]);
  return {
    style: privateStyle(action),
    tracking: exclusion?.optedOut !== 1,
    reminder: stored?.reminder === 1,
    reminderChannelId: recap?.pausedBecause === null ? recap.channelId : null,
  };
}
