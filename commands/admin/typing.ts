import { accessTo, describeAccess, needsBot, TO_POST, TO_REACT } from '../../src/interaction/bot-access.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { channelLink, lines } from '../../src/render/markup.js';
import { switchTyping } from '../../src/service/play/typing.js';
import { refuse } from '../../src/support/outcome.js';

export const adminTyping = defineCommand({
  path: 'wordle-admin typing',
  requires: 'manager',
  options: { channel: { type: 'channel' }, off: { type: 'boolean' } },
  answers: 'private',
  async run(context, { channel: channelId = context.caller.channelId, off = false }) {
    const { visit, caller, typing } = context;
    if (!off && !context.hasBot) return needsBot(context);
    if (caller.scope === 'bot-dm') return refuse({ code: 'not-in-a-server' });
    if (!off && typing.hearing !== 'hears') return privately(`typing-${typing.hearing}`);

    await visit.act((action) => switchTyping(action, channelId, !off));
    typing.listen(channelId, !off);
    const channel = channelLink(channelId);
    if (off) return privately((t) => t('typing-off', { channel }));
    const access = await accessTo(context, channelId);
    const warnings = [TO_POST, TO_REACT].map((need) => describeAccess(channelId, access, need));
    return privately((t) => lines(t('typing-on', { channel }), ...new Set(warnings.map((warning) => warning?.(t)))));
  },
});
