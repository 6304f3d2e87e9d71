import type { Translator } from '../../src/i18n/translator.js';
import { needsBot } from '../../src/interaction/bot-access.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { inProgress, privately, type Render } from '../../src/interaction/draft.js';
import { describeCounts } from '../../src/render/history/recordings.js';
import { channelLink, lines } from '../../src/render/markup.js';
import { listWaitingNames } from '../../src/service/outside/links.js';
import { trackChannel, untrackChannel } from '../../src/service/outside/tracking.js';

const NEEDED = ['view-channel', 'read-history'] as const;
const NEEDED_IN_VOICE = [...NEEDED, 'connect'] as const;

function describeLack(t: Translator, channelId: string, lacking: readonly (typeof NEEDED_IN_VOICE)[number][]): string {
  const permissions = t.and(lacking.map((permission) => t(`permission-${permission}`)));
  return t('track-lacks', { channel: channelLink(channelId), permissions });
}

async function start(context: CommandContext, channelId: string): Promise<Response> {
  const { visit, service, caller, tracker, details } = context;
  if (!tracker || caller.scope !== 'server') return privately('track-needs-server');
  if (!tracker.canRead) return privately('track-needs-content');
  // Without Read Message History, Discord shows an empty channel and no error.
  const lacks = details.lacks?.(channelId) ?? [];
  const lacking = NEEDED_IN_VOICE.filter((permission) => lacks.includes(permission));
  if (lacking.length > 0) return privately((t) => ({ text: describeLack(t, channelId, lacking) }));

  await visit.act((action) => trackChannel(action, channelId));
  const catchUp = tracker.follow(caller.serverId, channelId);
  const channel = channelLink(channelId);
  const progress: Render = (t) => ({
    text: lines(t('track-reading', { channel, messages: catchUp.messages }), describeCounts(t, catchUp.counts)),
  });
  const ended = catchUp.ended.then(async (how): Promise<Render> => {
    if (how === 'stopped') return progress;
    if (how !== 'done')
      return (t) => ({ text: how === 'channel-gone' ? t('track-gone') : describeLack(t, channelId, NEEDED) });
    const waiting = await service.run((context) => listWaitingNames(context, caller.serverId)).catch(() => []);
    return (t) => ({
      text: lines(
        t('track-done', { channel }),
        describeCounts(t, catchUp.counts, waiting),
        lacks.includes('add-reactions') && t('track-no-reactions'),
      ),
    });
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
    return privately((t) => ({ text: t('track-off', { channel: channelLink(channelId) }) }));
  },
});
