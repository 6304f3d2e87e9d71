import { parseZone } from '../../game/calendar.js';
import { previousRequiredDay } from '../../history/streak.js';
import { findRecapSchedule, saveRecapSchedule, type RecapSchedule } from '../../storage/queries/recaps.js';
import type { Settings } from '../../storage/queries/servers.js';
import type { Action } from '../context.js';
import { recapTime } from './recap-schedule.js';
import { refuse, type Outcome } from '../refusal.js';
import { changeServer } from './servers.js';

const DEFAULT_RECAP_HOUR = 9;

export interface SettingsView extends Omit<Settings, 'timeZone'> {
  zone: string;
  /** A change of zone that waits for midnight. */
  nextZone: { zone: string; from: number } | null;
  recap: RecapSchedule | undefined;
}

async function view({ tx, server, defaultZone }: Action): Promise<SettingsView> {
  const { timeZone, ...settings } = server.settings;
  const { zone, endsAt } = server.today;
  const wanted = timeZone ?? defaultZone;
  return {
    ...settings,
    zone,
    nextZone: wanted === zone ? null : { zone: wanted, from: endsAt },
    recap: await findRecapSchedule(tx, { serverId: server.id }),
  };
}

/** Changes the settings that are given, and returns them all. */
export async function changeSettings(action: Action, changes: Partial<Settings>): Promise<Outcome<SettingsView>> {
  if (!action.caller.canManageServer) return refuse({ code: 'needs-manage-server' });
  const old = action.server.settings;
  const timeZone =
    typeof changes.timeZone === 'string' ? parseZone(changes.timeZone.trim().replaceAll(' ', '_')) : undefined;
  if (timeZone === null) return refuse({ code: 'unknown-zone' });

  const settings: Settings = {
    timeZone: timeZone ?? old.timeZone,
    dictionary: changes.dictionary ?? old.dictionary,
    style: changes.style ?? old.style,
    cooldown: changes.cooldown ?? old.cooldown,
  };
  await changeServer(action, { settings });
  return view(action);
}

/** Sets the recap, which also resumes a paused one, or turns it off. */
export async function changeRecap(
  action: Action,
  changes: { channelId?: string; hour?: number; off?: boolean },
): Promise<Outcome<SettingsView>> {
  const { tx, now, caller, server } = action;
  if (!caller.canManageServer) return refuse({ code: 'needs-manage-server' });
  const old = await findRecapSchedule(tx, { serverId: server.id });
  if (changes.off) {
    if (old) await saveRecapSchedule(tx, { ...old, pausedBecause: 'off', wakeAt: null });
    return view(action);
  }

  const keepsChannel = old && old.pausedBecause !== 'channel-gone' && old.pausedBecause !== 'off';
  const hour = changes.hour ?? old?.hour ?? DEFAULT_RECAP_HOUR;
  const yesterday = previousRequiredDay(server.today.day, server.excused);
  await saveRecapSchedule(tx, {
    serverId: server.id,
    channelId: changes.channelId ?? (keepsChannel ? old.channelId : caller.channelId),
    hour,
    pausedBecause: null,
    // A post that is under way keeps its lease.
    wakeAt: old?.firstTriedAt ? (old.wakeAt ?? now) : now,
    // A new recap starts at the next time that its hour comes round.
    recapDay: old?.recapDay ?? (now < recapTime(server.today, hour) ? yesterday : server.today.day),
    reminderDay: old?.reminderDay ?? yesterday,
    firstTriedAt: old?.firstTriedAt ?? null,
  });
  return view(action);
}
