import type { Style } from '../../game/kinds.js';
import { findMember, findPreferences, savePreferences, saveReminder } from '../../storage/queries/members.js';
import { findRecapSchedule } from '../../storage/queries/recaps.js';
import type { Action } from '../context.js';

export interface Preferences {
  /** Holds in every server. */
  style: Style;
  /** Holds in this server only. */
  reminder: boolean;
  /** Where a reminder would be posted. */
  reminderChannelId: string | null;
}

/** The style of boards that only the caller sees: their own, or else the server's. */
export async function privateStyle({ tx, caller, server }: Action): Promise<Style> {
  return (await findPreferences(tx, { memberId: caller.memberId }))?.style ?? server.settings.style;
}

export async function changePreferences(
  action: Action,
  { style, reminder }: { style?: Style; reminder?: boolean },
): Promise<Preferences> {
  const { tx, caller, server } = action;
  const member = { serverId: server.id, memberId: caller.memberId };
  if (style) await savePreferences(tx, { memberId: caller.memberId, style });
  if (reminder !== undefined) await saveReminder(tx, { ...member, reminder: Number(reminder) });

  const recap = await findRecapSchedule(tx, { serverId: server.id });
  return {
    style: await privateStyle(action),
    reminder: (await findMember(tx, member))?.reminder === 1,
    reminderChannelId: recap?.pausedBecause === null ? recap.channelId : null,
  };
}
