import type { Translator } from '../i18n/translator.js';
import { passRole } from '../interaction/roster.js';
import { renderToday } from '../render/history/day.js';
import { renderCrowns, renderRecap, renderReminders } from '../render/history/recap.js';
import type { Message } from '../render/message.js';
import { renderRaceCard } from '../render/race.js';
import { liveCard, recapCard } from '../service/jobs/day-cards.js';
import { recapPosts, type RecapPost } from '../service/jobs/recap-posts.js';
import { raceCard } from '../service/race/card.js';
import type { JobKind, JobTools } from './job-runner.js';

function renderRecapPost(t: Translator, post: RecapPost): Message[] {
  if (post.kind === 'reminder') return renderReminders(t, post);
  return [post.kind === 'recap' ? renderRecap(t, post.recap, post.crowns) : renderCrowns(t, post.crowns)];
}

async function crownWeek(tools: JobTools, serverId: string, post: RecapPost): Promise<void> {
  const crown = post.kind === 'reminder' ? undefined : post.crowns.find(({ span }) => span === 'week');
  if (crown) await passRole(tools, serverId, crown.memberIds);
}

/** Checks that a kind renders what it prepares. */
const kind = <Content>(record: JobKind<Content>): JobKind<unknown> => record;

export const JOB_KINDS = [
  // Fifty at once reach Discord's limit of 50 posts a second, with room for channels that never answer.
  kind({ ...recapPosts, pollMs: 15_000, atOnce: 50, render: renderRecapPost, afterSending: crownWeek }),
  kind({ ...recapCard, pollMs: 2000, atOnce: 10, render: (t, { recap, crowns }) => [renderRecap(t, recap, crowns)] }),
  kind({ ...liveCard, pollMs: 2000, atOnce: 10, render: (t, { results }) => [renderToday(t, results)] }),
  // Thirty edits a second leave some of that limit for everything else.
  kind({ ...raceCard, pollMs: 1000, atOnce: 10, perPoll: 30, render: (t, race) => [renderRaceCard(t, race)] }),
];
