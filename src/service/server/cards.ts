// Messages about one day that are kept up to date. A change only marks them, so that many changes make one edit.
import { MINUTE } from '../../game/calendar.js';
import type { Transaction } from '../../storage/database.js';
import {
  deleteCard,
  findCard,
  listDueCards,
  prepareLiveCard,
  saveCard,
  touchCards,
  type Card,
  type CardKey,
} from '../../storage/queries/cards.js';
import { markUnshared } from '../../storage/queries/games.js';
import { findRecapSchedule } from '../../storage/queries/recaps.js';
import type { Context, ServerContext } from '../context.js';
import { readCrownsOf, type Crown } from '../history/champions.js';
import { completeRecap, readDay, type DayResults, type Recap } from '../history/recap-content.js';
import type { DuePost, PostOutcome } from './recap-schedule.js';

export type { CardKey };

/** One more is read, which tells that there are more. */
export const GRIDS_ON_CARD = 4;
/** At most twelve edits a minute. */
const EDIT_GAP_MS = 5000;
const RETRY_MS = MINUTE;

export type DueCard = Pick<Card, 'serverId' | 'day' | 'channelId' | 'messageId'> &
  ({ kind: 'live'; results: DayResults; triedSince: number | null } | { kind: 'recap'; recap: Recap; crowns: Crown[] });

/** When the next of its solo words is free to be named. */
function heldUntil({ soloWords }: Recap): number | null {
  const held = soloWords.flatMap((soloWord) => ('heldUntil' in soloWord ? soloWord.heldUntil : []));
  return held.length > 0 ? Math.min(...held) : null;
}

/** Keeps a posted recap, for results that come later and a word that was held back. Today's live card follows it. */
export function keepRecapCard(tx: Transaction, post: DuePost & { kind: 'recap' }, messageId?: string): void {
  const { serverId, channelId, recap, crowns, claimedAt } = post;
  touchCards(tx, { serverId, day: post.day });
  if (messageId === undefined) return;
  const card = { serverId, day: recap.day, kind: 'recap', channelId, messageId } as const;
  saveCard(tx, {
    ...card,
    crowned: Number(crowns.length > 0),
    dueAt: heldUntil(recap),
    freeAt: claimedAt + EDIT_GAP_MS,
  });
}

/** After a change to the recap, gives today a live card in the recap's channel, or none. */
export async function resetLiveCard({ tx, server }: ServerContext): Promise<void> {
  const day = { serverId: server.id, day: server.today.day };
  const key = { ...day, kind: 'live' } as const;
  const [card, schedule] = await Promise.all([findCard(tx, key), findRecapSchedule(tx, { serverId: server.id })]);
  if (schedule?.live !== 1 || card?.channelId !== schedule.channelId) deleteCard(tx, key);
  prepareLiveCard(tx, day);
  touchCards(tx, day);
}

/** The channel of a day's live card, if it has one that is kept up. */
export async function findLiveChannel({ tx, server }: ServerContext, day: number): Promise<string | null> {
  const serverId = server.id;
  const [card, schedule] = await Promise.all([
    findCard(tx, { serverId, day, kind: 'live' }),
    findRecapSchedule(tx, { serverId }),
  ]);
  return card && schedule?.pausedBecause === null && (card.messageId !== null || day === server.today.day)
    ? card.channelId
    : null;
}

export function listCardsDue({ tx, now }: Context): Promise<CardKey[]> {
  return listDueCards(tx, { now });
}

/** A due card's content. It stays due for a retry until it is settled, and any change meanwhile brings that forward. */
export async function claimCard(context: ServerContext, key: CardKey): Promise<DueCard | null> {
  const { tx, now, server } = context;
  const [card, schedule] = await Promise.all([findCard(tx, key), findRecapSchedule(tx, { serverId: server.id })]);
  if (!card || (card.dueAt ?? Infinity) > now) return null;
  const isLate = card.messageId === null && card.day !== server.today.day;
  if (isLate || schedule?.pausedBecause !== null || server.removedAt !== null) {
    saveCard(tx, { ...card, dueAt: null });
    return null;
  }

  saveCard(tx, { ...card, dueAt: now + RETRY_MS, freeAt: now + EDIT_GAP_MS });
  const results = await readDay(context, card.day, { grids: card.kind === 'live' ? GRIDS_ON_CARD + 1 : 0 });
  // A card that has been claimed before may be in its channel, though no ID came back.
  const triedSince = card.freeAt > 0 && card.messageId === null ? server.today.startsAt : null;
  if (card.kind === 'live') return { ...card, kind: 'live', results, triedSince };
  const crowns = card.crowned === 1 ? await readCrownsOf(context, card.day) : [];
  return { ...card, kind: 'recap', recap: await completeRecap(context, results, card.channelId), crowns };
}

/** Records how a claimed card fared. One that somebody has deleted, or that cannot be posted, is given up. */
export async function settleCard(
  { tx }: ServerContext,
  due: DueCard,
  outcome: PostOutcome | 'deleted',
  messageId = due.messageId,
): Promise<void> {
  const key = { serverId: due.serverId, day: due.day, kind: due.kind };
  const card = await findCard(tx, key);
  if (card?.channelId !== due.channelId || outcome === 'unsent' || outcome === 'unknown') return;
  if (outcome !== 'done') {
    deleteCard(tx, key);
    // Their grids are gone with it, so they may share again.
    if (due.kind === 'live') for (const { id } of due.results.grids) markUnshared(tx, { id });
    return;
  }
  const hasChanged = card.dueAt === card.freeAt;
  saveCard(tx, {
    ...card,
    messageId,
    dueAt: hasChanged ? card.dueAt : due.kind === 'recap' ? heldUntil(due.recap) : null,
  });
}
