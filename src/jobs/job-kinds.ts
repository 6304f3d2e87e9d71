import type { Translator } from '../i18n/translator.js';
import { passRole } from '../interaction/roster.js';
import { renderScheduledPost } from '../render/events/schedules.js';
import { renderFinalTable } from '../render/events/seasons.js';
import { renderLiveCard } from '../render/history/live-card.js';
import { renderCrowns, renderRecap, renderReminders } from '../render/history/recap.js';
import type { Message } from '../render/message.js';
import { renderRaceCard, renderRaceResult } from '../render/race.js';
import { renderWelcome } from '../render/screens/setup.js';
import type { Surface } from '../render/surface.js';
import { scheduledGame, type ScheduledPost } from '../service/events/scheduled-games.js';
import { seasonCard } from '../service/events/season-card.js';
import {
  crownsCard,
  liveCard,
  recapCard,
  type CrownsContent,
  type Handover,
  type RecapContent,
} from '../service/jobs/day-cards.js';
import type { JobName } from '../service/jobs/jobs.js';
import { recapPosts, type RecapPost } from '../service/jobs/recap-posts.js';
import { welcome } from '../service/jobs/welcome.js';
import { raceCard, raceResult } from '../service/race/card.js';
import type { JobKind, JobTools } from './job-runner.js';

async function renderRecapPost(t: Translator, post: RecapPost, surface: Surface): Promise<Message[]> {
  if (post.kind === 'reminder') return renderReminders(t, post);
  return [post.kind === 'recap' ? await renderRecap(t, post, surface) : renderCrowns(t, post.crowns)];
}

async function crownWeek(tools: JobTools, serverId: string, post: RecapPost): Promise<void> {
  const crown = post.kind === 'reminder' ? undefined : post.crowns.find(({ span }) => span === 'week');
  if (crown) await passRole(tools, serverId, crown.memberIds);
}

async function handOver(tools: JobTools, serverId: string, { newHolders }: Handover): Promise<void> {
  if (newHolders) await passRole(tools, serverId, newHolders);
}

async function deleteOutdated({ poster }: JobTools, _: string, { outdated }: ScheduledPost): Promise<void> {
  for (const board of outdated) await poster.delete(board);
}

/** Checks that a kind renders what it prepares. */
const kind = <Content>(record: JobKind<Content>): JobKind<unknown> => record;

/** The type demands a kind for every name, since a job without one would stay due and never run. */
const KIND_BY_NAME: Record<JobName, JobKind<unknown>> = {
  // Fifty at once reach Discord's limit of 50 posts a second, with room for channels that never answer.
  'recap-posts': kind({ ...recapPosts, pollMs: 15_000, atOnce: 50, render: renderRecapPost, afterSending: crownWeek }),
  'recap-card': kind<RecapContent & Handover>({
    ...recapCard,
    pollMs: 2000,
    atOnce: 10,
    render: async (t, content, surface) => [await renderRecap(t, content, surface)],
    afterSending: handOver,
  }),
  'crowns-card': kind<CrownsContent & Handover>({
    ...crownsCard,
    pollMs: 15_000,
    atOnce: 10,
    render: (t, { crowns }) => [renderCrowns(t, crowns)],
    afterSending: handOver,
  }),
  'live-card': kind({
    ...liveCard,
    pollMs: 2000,
    atOnce: 10,
    render: (t, { results }) => [renderLiveCard(t, results)],
  }),
  // Thirty edits a second leave some of that limit for everything else.
  'race-card': kind({
    ...raceCard,
    pollMs: 1000,
    atOnce: 10,
    perPoll: 30,
    render: async (t, race, surface) => [await renderRaceCard(t, race, surface)],
  }),
  'race-result': kind({
    ...raceResult,
    pollMs: 2000,
    atOnce: 10,
    render: async (t, race, surface) => [await renderRaceResult(t, race, surface)],
  }),
  'season-card': kind({
    ...seasonCard,
    pollMs: 5000,
    atOnce: 10,
    render: async (t, final, surface) => [await renderFinalTable(t, final, surface)],
  }),
  // All schedules fall due on the hour. A game takes two runs, so this starts about forty a second.
  'scheduled-game': kind({
    ...scheduledGame,
    pollMs: 1000,
    atOnce: 30,
    perPoll: 80,
    render: async (t, post, surface) => [await renderScheduledPost(t, post, surface)],
    afterSending: deleteOutdated,
  }),
  welcome: kind({ ...welcome, pollMs: 2000, atOnce: 10, render: (t, { locale }) => [renderWelcome(t, locale)] }),
};

export const JOB_KINDS = Object.values(KIND_BY_NAME);
