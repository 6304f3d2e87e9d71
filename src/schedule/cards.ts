import { writePost } from '../interaction/posts.js';
import { renderToday } from '../render/history/day.js';
import { renderRecap } from '../render/history/recap.js';
import { claimCard, listCardsDue, settleCard, type CardKey } from '../service/server/cards.js';
import { inServer } from '../service/server/servers.js';
import { workThrough } from './due-work.js';
import type { SchedulerTools } from './scheduler.js';

const CARDS_AT_ONCE = 10;

async function refresh(tools: SchedulerTools, key: CardKey): Promise<void> {
  const { service, poster } = tools;
  const { serverId, day } = key;
  const card = await inServer(service, serverId, (context) => claimCard(context, key));
  if (!card) return;
  const { channelId } = card;
  const message = await writePost(tools, serverId, (t) =>
    card.kind === 'live' ? renderToday(t, card.results) : renderRecap(t, card.recap, card.crowns),
  );

  const triedSince = card.kind === 'live' ? card.triedSince : null;
  const earlier = triedSince === null ? null : await poster.search(channelId, message, triedSince);
  if (earlier?.refusal) {
    await inServer(service, serverId, (context) => settleCard(context, card, earlier.refusal.code));
    return;
  }

  const messageId = earlier?.sighting === 'found' ? earlier.messageId : card.messageId;
  if (messageId === null) {
    const posted = await poster.post(channelId, message, `live:${channelId}:${day}`);
    const id = posted.refusal ? null : posted.messageId;
    await inServer(service, serverId, (context) => settleCard(context, card, posted.refusal?.code ?? 'done', id));
  } else {
    const edited = await poster.edit({ channelId, messageId }, message);
    const outcome = edited.refusal ? edited.refusal.code : edited.found ? 'done' : 'deleted';
    await inServer(service, serverId, (context) => settleCard(context, card, outcome, messageId));
  }
}

/** Posts or edits the live cards and recaps that are behind. */
export function refreshCards(tools: SchedulerTools, signal: AbortSignal): Promise<void> {
  return workThrough({
    listDue: () => tools.service.run(listCardsDue),
    keyOf: ({ serverId, day, kind }) => `${serverId}:${day}:${kind}`,
    work: (key) => refresh(tools, key),
    atOnce: CARDS_AT_ONCE,
    signal,
    report: (error) => tools.report(error),
  });
}
