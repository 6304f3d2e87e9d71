// Keeping a race's card up to date: by the key of a reply while that lasts, and then in its channel.
import { MINUTE } from '../../game/calendar.js';
import { findRace, listDueRaces, saveRace, type RaceCard, type RaceKey } from '../../storage/queries/races.js';
import type { Context, ServerContext } from '../context.js';
import type { PostOutcome } from '../server/recap-schedule.js';
import { boardOf, openRace, type RaceBoard } from './open-race.js';

export type { RaceKey };

/** Fifty busy races then take a third of the bot's requests a second, should they all have to go by channel. */
const EDIT_GAP_MS = 3000;
const RETRY_MS = 15_000;
/** A key lasts 15 minutes. Using it later counts towards Discord's ban on invalid requests. */
const KEY_USABLE_MS = 14 * MINUTE;

/** How the reply to the caller can be reached, should it become the card. */
export interface Reach {
  replyKey: string;
  canPost: boolean;
}

export type CardRoute = { replyKey: string } | { channelId: string; messageId: string };

export interface DueRace extends RaceBoard {
  route: CardRoute;
  revision: number;
}

export function reachedBy(
  { now }: Context,
  { replyKey, canPost }: Reach,
): Pick<RaceCard, 'replyKey' | 'replyUntil' | 'byChannel'> {
  return { replyKey, replyUntil: now + KEY_USABLE_MS, byChannel: canPost };
}

/** Null if only a press on the card can change it. */
export function routeTo({ now, server }: ServerContext, channelId: string, card: RaceCard): CardRoute | null {
  const { replyKey, replyUntil, messageId, byChannel } = card;
  if (replyKey !== null && now < replyUntil) return { replyKey };
  return byChannel && messageId !== null && server.removedAt === null ? { channelId, messageId } : null;
}

export async function noteCardMessage({ tx, server }: ServerContext, id: string, messageId: string): Promise<void> {
  const stored = await findRace(tx, { serverId: server.id, id });
  if (stored) saveRace(tx, { ...stored, card: { ...stored.card, messageId } });
}

export function listRacesDue({ tx, now }: Context): Promise<RaceKey[]> {
  return listDueRaces(tx, { now });
}

/** With nothing to edit, a race waits for its end, and after that its key is of no more use. */
function atRest({ endsAt, endedAt }: { endsAt: number; endedAt: number | null }, card: RaceCard): RaceCard {
  return endedAt === null ? { ...card, dueAt: endsAt } : { ...card, dueAt: null, replyKey: null };
}

/** Ends a race whose time is up, and returns its card if that is behind. It stays due until it is settled. */
export async function claimRace(context: ServerContext, id: string): Promise<DueRace | null> {
  const { tx, now } = context;
  const open = await openRace(context, id);
  if (!open || (open.card.dueAt ?? Infinity) > now) return null;
  const { race, card } = open;
  const route = routeTo(context, race.channelId, card);
  const retryAt = race.endedAt === null ? Math.min(now + RETRY_MS, race.endsAt) : now + RETRY_MS;
  saveRace(tx, { race, card: route ? { ...card, dueAt: retryAt, freeAt: now + EDIT_GAP_MS } : atRest(race, card) });
  return route && { route, revision: card.revision, ...boardOf(context, open) };
}

export type EditOutcome = { found: boolean; messageId?: string } | Exclude<PostOutcome, 'done'> | 'deleted';

/** Records how a claimed edit fared. A route that Discord refuses is not used again. */
export async function settleRace({ tx, server }: ServerContext, due: DueRace, outcome: EditOutcome): Promise<void> {
  const stored = await findRace(tx, { serverId: server.id, id: due.race.id });
  if (!stored || outcome === 'unsent' || outcome === 'unknown') return;
  const { race, card } = stored;
  const again = Math.min(card.freeAt, race.endedAt ?? race.endsAt);
  if (typeof outcome === 'string') {
    const closed = 'replyKey' in due.route ? { replyKey: null } : { byChannel: false };
    saveRace(tx, { race, card: { ...card, ...closed, dueAt: again } });
    return;
  }
  const edited = { ...card, messageId: outcome.messageId ?? card.messageId };
  saveRace(tx, { race, card: card.revision === due.revision ? atRest(race, edited) : { ...edited, dueAt: again } });
}
