import { accessTo, describeAccess, needsBot, TO_REACT, TO_READ } from '../../src/interaction/bot-access.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { inProgress, privately, type RenderText } from '../../src/interaction/draft.js';
import { describeCounts } from '../../src/render/history/recordings.js';
import { channelLink, lines } from '../../src/render/markup.js';
import { readOutsideTotals, trackChannel, untrackChannel } from '../../src/service/outside/tracking.js';

async function start(context: CommandContext, channelId: string): Promise<Response> {
  const { visit, service, caller, tracker } = context;
  if (!tracker || caller.scope !== 'server') return privately('track-needs-server');
  if (!tracker.canRead) return privately('track-needs-content');
  const channel = channelLink(channelId);
  const access = await accessTo(context, channelId);
  if (access.obstacle === 'gone') return privately('track-gone');
  // Reading goes on through an outage, so only a known obstacle keeps it from starting.
  const known = access.obstacle === 'unknown' ? { ...access, obstacle: null } : access;
  const cannotRead = describeAccess(channelId, known, TO_READ);
  if (cannotRead) return privately(cannotRead);

  const stored = await visit.act((action) => trackChannel(action, channelId));
  const catchUp = tracker.follow(caller.serverId, channelId);
  const { counts } = catchUp;
  const earlier = Math.max(stored.results - counts.recorded, 0);
  const progress: RenderText = (t) =>
    lines(
      t('track-reading', { channel, messages: catchUp.messages }),
      describeCounts(t, counts, [], earlier + counts.recorded),
    );
  const ended = catchUp.ended.then(async (how): Promise<RenderText> => {
    if (how === 'stopped') return tracker.canRead ? progress : (t) => t('track-needs-content');
    if (how === 'channel-gone') return (t) => t('track-gone');
    if (how === 'no-permission') return (t) => t('channel-hidden', { channel });
    const { waiting, results } = await service
      .run((context) => readOutsideTotals(context, caller.serverId))
      .catch(() => ({ waiting: [], results: earlier + counts.recorded }));
    const cannotReact = describeAccess(channelId, known, TO_REACT);
    return (t) => lines(t('track-done', { channel }), describeCounts(t, counts, waiting, results), cannotReact?.(t));
  });
  return inProgress(ended, progress);
}

export const adminTrack = defineCommand({
  path: 'wordle-admin track',
  requires: 'manager',
  options: { channel: { type: 'channel' }, off: { type: 'boolean' } },
  answers: 'private',
  async run(context, { channel: channelId = context.caller.channelId, off }) {
    if (!off && !context.hasBot) return needsBot(context);
    if (!off) return start(context, channelId);
    const stopped = await context.visit.act((action) => untrackChannel(action, channelId));
    if (stopped.refusal) return stopped;
    context.tracker?.forget(channelId);
    return privately((t) => t('track-off', { channel: channelLink(channelId) }));
  },
});
