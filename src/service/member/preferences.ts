import { afterMoves } from '../../game/calendar.js';
import { isPrivate, isRaced } from '../../game/kinds.js';
import type { Style } from '../../game/view.js';
import { findRecapSchedule } from '../../storage/queries/cards.js';
import { discardGame, listOpenGames, saveGame } from '../../storage/queries/games.js';
import { listServersOf } from '../../storage/queries/member-data.js';
import {
  ensureMember,
  findMember,
  findPreferences,
  findStoredPreferences,
  savePreferences,
  saveReminder,
  toPreferences,
} from '../../storage/queries/members.js';
import { findServer } from '../../storage/queries/servers.js';
import type { Caller, Context, ServerContext } from '../context.js';
import { wakeRecapPosts } from '../jobs/recap-posts.js';
import { recountStreaks } from '../ledger/streaks.js';
import { isOptedOut } from '../outside/exclusions.js';
import { chooseTracking } from '../outside/opting-out.js';
import { lockServers, openOrCreateServer } from '../server/servers.js';
import { serverLanguage, SETTINGS, settingsOf } from '../server/settings.js';
import { calendarOf } from './own-days.js';

export interface PreferencesView {
  /** These five hold in every server. */
  style: Style;
  /** Null to follow each server's. */
  language: string | null;
  /** Null to follow each server's. */
  timeZone: string | null;
  hard: boolean;
  /** Whether their results from elsewhere are recorded. */
  tracking: boolean;
  dayEndsAt: number;
  /** Holds in this server only. */
  reminder: boolean;
  /** Where a reminder would be posted. */
  reminderChannelId: string | null;
}

export type PreferenceChanges = Partial<Omit<PreferencesView, 'dayEndsAt' | 'reminderChannelId'>>;

/** Has each of a member's servers follow their new zone. */
async function moveDays(places: readonly ServerContext[], memberId: string): Promise<void> {
  for (const place of places) {
    // The recap looks among a server's members for those who can still play a word.
    ensureMember(place.tx, { serverId: place.server.id, memberId });
    wakeRecapPosts(place);
    await recountStreaks(place, memberId);
  }
}

/** A private game that has only been looked at would otherwise take the first guess, in its old language or rules. */
async function updateUntouchedGames(
  { tx }: Context,
  { serverId, memberId, channelId }: Caller,
  { language, hard }: { language?: string; hard?: boolean },
): Promise<void> {
  for (const { game } of await listOpenGames(tx, { serverId, memberId, channelId })) {
    if (!isPrivate(game) || isRaced(game) || game.guesses.length > 0) continue;
    if (game.language !== (language ?? game.language)) discardGame(tx, game.id, memberId);
    else if (hard !== undefined && game.words.length === 1 && game.rules === (hard ? 'standard' : 'hard'))
      saveGame(tx, { ...game, rules: hard ? 'hard' : 'standard' });
  }
}

/** Makes all of the changes, in every server, and returns the preferences as they then are. */
export async function changePreferences(
  context: Context,
  caller: Caller,
  changes: PreferenceChanges,
): Promise<PreferencesView> {
  const { tx, now } = context;
  const { serverId, memberId } = caller;
  const member = { serverId, memberId };
  const isMoving = changes.timeZone !== undefined;
  // No server's lock covers what holds in all of them.
  await tx.lock(`member:${memberId}`);
  const elsewhere = isMoving ? await listServersOf(tx, { memberId }) : [];
  const places = await lockServers(context, [serverId, ...elsewhere.map((other) => other.serverId)]);
  const here = places.find(({ server }) => server.id === serverId) ?? (await openOrCreateServer(context, serverId));

  const row = await findStoredPreferences(tx, { memberId });
  const old = { ...toPreferences(row), hadDay: row?.hadDay ?? null };
  const { style = old.style, language = old.language, timeZone = old.timeZone, hard = old.hard } = changes;
  const { tracking, reminder } = changes;
  const moves = places.map((place) => ({
    from: calendarOf(place, old).today,
    to: calendarOf(place, { ...old, timeZone }).today,
  }));
  const chosen = { style, language, hard, timeZone, ...afterMoves(old, moves, now) };
  if (isMoving || style !== old.style || language !== old.language || hard !== old.hard)
    savePreferences(tx, memberId, chosen);
  if (isMoving) await moveDays(places, memberId);
  const untouched = {
    language: changes.language === undefined ? undefined : (language ?? serverLanguage(here)),
    hard: hard === old.hard ? undefined : hard,
  };
  if (untouched.language !== undefined || untouched.hard !== undefined)
    await updateUntouchedGames(context, caller, untouched);
  if (tracking !== undefined) await chooseTracking(context, memberId, tracking);
  if (reminder !== undefined) saveReminder(tx, { ...member, reminder: Number(reminder) });
  if (reminder) wakeRecapPosts(here);

  const [stored, optedOut, recap] = await Promise.all([
    findMember(tx, member),
    isOptedOut(context, memberId),
    findRecapSchedule(tx, { serverId }),
  ]);
  return {
    style: style ?? settingsOf(here.server).style,
    language,
    hard,
    timeZone,
    tracking: !optedOut,
    dayEndsAt: calendarOf(here, chosen).today.endsAt,
    reminder: stored?.reminder === 1,
    reminderChannelId: recap?.pausedBecause === null ? recap.channelId : null,
  };
}

/** The style of the caller's private messages. It stores nothing, not even a server that is not known yet. */
export async function readPrivateStyle({ tx }: Context, { serverId, memberId }: Caller): Promise<Style> {
  const [{ style }, server] = await Promise.all([findPreferences(tx, { memberId }), findServer(tx, { id: serverId })]);
  return style ?? (server ? settingsOf(server).style : SETTINGS.style.default);
}
