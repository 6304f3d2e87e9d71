// Keeping a race's card up to date: by the key of a reply while that lasts, and then in its channel.
import { FULL_DAY, MINUTE } from '../../game/calendar.js';
import { findRace, saveRace, type StoredRace } from '../../storage/queries/races.js';
import type { RaceCard } from '../../storage/schema.js';
import type { Context, ServerContext } from '../context.js';
import type { Destination, JobSteps } from '../jobs/jobs.js';
import { openRace, showOpenRace, type ShownRace } from './open-race.js';

/** A key lasts 15 minutes. Using it later counts towards Discord's ban on invalid requests. */
const KEY_USABLE_MS = 14 * MINUTE;

/** How the reply to the caller can be reached, should it become the card. */
export interface Reach {
  replyKey: string;
  canPost: boolean;
}

export function reachedBy(
  { now }: Context,
  { replyKey, canPost }: Reach,
): Pick<RaceCard, 'replyKey' | 'replyUntil' | 'byChannel'> {
  return { replyKey, replyUntil: now + KEY_USABLE_MS, byChannel: canPost };
}

/** Null if only a press on the card can change it. */
export function routeTo({ now, server }: ServerContext, channelId: string, card: RaceCard): Destination | null {
  const { replyKey, replyUntil, messageId, byChannel } = card;
  if (replyKey !== null && now < replyUntil) return { replyKey };
  return byChannel && messageId !== null && server.removedAt === null ? { channelId, messageId } : null;
}

export async function noteCardMessage({ tx, server }: ServerContext, id: string, messageId: string): Promise<void> {
  const stored = await findRace(tx, { serverId: server.id, id });
  if (stored) saveRace(tx, { ...stored, card: { ...stored.card, messageId } });
}

/** Edits a race's card, also when the race opens, and ends the race when its time is up. The job's subject is the race's ID. */
export const raceCard: JobSteps<ShownRace> = {
  name: 'race-card',
  leaseMs: 15_000,
  // Fifty busy races then take a third of the bot's requests a second, should they all have to go by channel.
  gapMs: 3000,

  async prepare(context, id) {
    const open = await openRace(context, id);
    if (!open) return { nextAt: null };
    const to = routeTo(context, open.race.channelId, open.card);
    const shown = showOpenRace(context, open);
    return to ? { to, content: shown } : { nextAt: rest(context, open, shown) };
  },

  async done(context, shown, { to, outcome, messageId }) {
    const stored = await findRace(context.tx, { serverId: context.server.id, id: shown.race.id });
    if (!stored) return null;
    const { race, card } = stored;
    if (outcome === 'done')
      return rest(context, { race, card: { ...card, messageId: messageId ?? card.messageId } }, shown);
    // A route that Discord refuses is not used again, but the other may still be open.
    saveRace(context.tx, {
      race,
      card: { ...card, ...('replyKey' in to ? { replyKey: null } : { byChannel: false }) },
    });
    return context.now;
  },
};

/** Stores a card that needs no edit now, and returns when it next does. Once it shows the result, its key is of no use. */
function rest({ tx }: Context, { race, card }: StoredRace, shown: ShownRace): number | null {
  const isOver = shown.race.endedAt !== null;
  saveRace(tx, { race, card: isOver ? { ...card, replyKey: null } : card });
  return isOver ? null : (shown.opensAt ?? race.endsAt);
}

/**
 * Posts the result of a race whose card is old. After a day's downtime that is no longer news. If Discord refuses
 * the post, it is not tried again, since the card has the result too.
 */
export const raceResult: JobSteps<ShownRace> = {
  name: 'race-result',
  leaseMs: MINUTE,
  gapMs: 0,

  async prepare(context, id) {
    const open = await openRace(context, id);
    if (!open || context.server.removedAt !== null || context.now - open.race.endsAt > FULL_DAY)
      return { nextAt: null };
    return { to: { channelId: open.race.channelId, postKey: `race:${id}` }, content: showOpenRace(context, open) };
  },

  done: () => Promise.resolve(null),
};
