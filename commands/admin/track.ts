import { lackedOf, listPermissions, needsBot } from '../../src/interaction/bot-access.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { inProgress, privately, type RenderText } from '../../src/interaction/draft.js';
import { describeCounts } from '../../src/render/history/recordings.js';
import { channelLink, lines } from '../../src/render/markup.js';
import { listWaitingNames } from '../../src/service/outside/links.js';
import { trackChannel, untrackChannel } from '../../src/service/outside/tracking.js';

const NEEDED = ['view-channel', 'read-history'] as const;

async function start(context: CommandContext, channelId: string): Promise<Response> {
  const { visit, service, caller, tracker, details } = context;
  if (!tracker || caller.scope !== 'server') return privately('track-needs-server');
  if (!tracker.canRead) return privately('track-needs-content');
  const channel = channelLink(channelId);
  // Without Read Message History, Discord shows an empty channel and no error. A voice channel needs Connect too.
  const lacking = lackedOf([...NEEDED, 'connect'], details, channelId);
  if (lacking.length > 0)
    return privately((t) => t('track-lacks', { channel, permissions: listPermissions(t, lacking) }));

  await visit.act((action) => trackChannel(action, channelId));
  const catchUp = tracker.follow(caller.serverId, channelId);
  const progress: RenderText = (t) =>
    lines(t('track-reading', { channel, messages: catchUp.messages }), describeCounts(t, catchUp.counts));
  const ended = catchUp.ended.then(async (how): Promise<RenderText> => {
    if (how === 'stopped') return progress;
    if (how === 'channel-gone') return (t) => t('track-gone');
    if (how === 'no-permission') return (t) => t('track-lacks', { channel, permissions: listPermissions(t, NEEDED) });
    const waiting = await service.run((context) => listWaitingNames(context, caller.serverId)).catch(() => []);
    return (t) =>
      lines(
        t('track-done', { channel }),
        describeCounts(t, catchUp.counts, waiting),
        details.lacks?.(channelId).includes('add-reactions') && t('track-no-reactions'),
      );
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
