import { daysLostInMove } from '../../game/calendar.js';
import { isPrivate, isRaced } from '../../game/kinds.js';
import type { Style } from '../../game/view.js';
import { deletePlayer } from '../../storage/queries/games.js';
import { deleteGame, listServersOf } from '../../storage/queries/member-data.js';
import {
  ensureMember,
  findMember,
  findPreferences,
  saveLanguage,
  saveOwnDays,
  saveReminder,
  saveStyle,
} from '../../storage/queries/members.js';
import { findRecapSchedule, wakeSchedule } from '../../storage/queries/recaps.js';
import type { Action, Caller, Context } from '../context.js';
import { recountStreaksOf } from '../ledger/settle.js';
import { isOptedOut } from '../outside/exclusions.js';
import { openServer } from '../server/servers.js';
import { serverLanguage, settingsOf } from '../server/settings.js';
import { calendarOf } from './own-days.js';

export interface Preferences {
  /** These four hold in every server. */
  style: Style;
  /** Null to follow each server's. */
  language: string | null;
  /** Null to follow each server's. */
  timeZone: string | null;
  /** Whether their results from elsewhere are recorded. */
  tracking: boolean;
  dayEndsAt: number;
  /** Holds in this server only. */
  reminder: boolean;
  /** Where a reminder would be posted. */
  reminderChannelId: string | null;
}

/** The style of boards that only the caller sees: their own, or else the server's. */
export function privateStyle({ profile, server }: Action): Style {
  return profile.style ?? settingsOf(server).style;
}

/** The language of the caller's private games: their own choice, or else the server's. */
export function privateLanguage(action: Action): string {
  return action.profile.language ?? serverLanguage(action);
}

/** Holds in every server, so no server's lock covers it, and it must not be written in a shared transaction. */
export function chooseStyle({ tx }: Context, memberId: string, style: Style): void {
  saveStyle(tx, { memberId, style });
}

export function chooseLanguage({ tx }: Context, memberId: string, language: string | null): void {
  saveLanguage(tx, { memberId, language });
}

/** Moves a member's days to another zone at once, in every server. The dates that this costs them break no streak. */
export async function chooseZone(
  context: Context,
  { serverId: here, memberId }: Caller,
  timeZone: string | null,
): Promise<void> {
  const { tx, now } = context;
  const serverIds = new Set([here, ...(await listServersOf(tx, { memberId })).map(({ serverId }) => serverId)]);
  const servers = [];
  for (const id of [...serverIds].sort()) servers.push(await openServer(context, id));
  const places = servers.flatMap((server) => (server ? { ...context, server } : []));

  const old = await findPreferences(tx, { memberId });
  const lost = places.flatMap((place) =>
    daysLostInMove(calendarOf(place, old).today, calendarOf(place, { ...old, timeZone }).today, now),
  );
  saveOwnDays(tx, { memberId, timeZone, excusedDays: JSON.stringify([...new Set([...old.excused, ...lost])]) });
  for (const place of places) {
    const serverId = place.server.id;
    // The recap looks among a server's members for those who can still play a word.
    ensureMember(tx, { serverId, memberId });
    wakeSchedule(tx, { serverId, now });
    await recountStreaksOf(place, memberId);
  }
}

/** A private game that has only been looked at would otherwise take the first guess in the new language. */
function dropUntouchedGames(action: Action): void {
  const { tx, caller, openGames } = action;
  for (const { game } of openGames) {
    if (!isPrivate(game) || isRaced(game) || game.guesses.length > 0 || game.language === privateLanguage(action))
      continue;
    deleteGame(tx, { id: game.id });
    deletePlayer(tx, { memberId: caller.memberId, gameId: game.id });
  }
}

export async function changePreferences(
  action: Action,
  { reminder, newLanguage }: { reminder?: boolean; newLanguage: boolean },
): Promise<Preferences> {
  const { tx, now, caller, server, profile } = action;
  if (newLanguage) dropUntouchedGames(action);
  const member = { serverId: server.id, memberId: caller.memberId };
  if (reminder !== undefined) saveReminder(tx, { ...member, reminder: Number(reminder) });
  if (reminder) wakeSchedule(tx, { serverId: server.id, now });

  const [stored, optedOut, recap] = await Promise.all([
    findMember(tx, member),
    isOptedOut(action, caller.memberId),
    findRecapSchedule(tx, { serverId: server.id }),
  ]);
  return {
    style: privateStyle(action),
    language: profile.language,
    timeZone: profile.timeZone,
    tracking: !optedOut,
    dayEndsAt: calendarOf(action, profile).today.endsAt,
    reminder: stored?.reminder === 1,
    reminderChannelId: recap?.pausedBecause === null ? recap.channelId : null,
  };
}
