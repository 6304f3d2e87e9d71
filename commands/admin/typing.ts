import { lackedOf, listPermissions, needsBot } from '../../src/interaction/bot-access.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { channelLink, lines } from '../../src/render/markup.js';
import { switchTyping } from '../../src/service/play/typing.js';
import { refuse } from '../../src/support/outcome.js';

const NEEDED = ['view-channel', 'send-messages', 'send-in-threads', 'read-history', 'add-reactions'] as const;

export const adminTyping = defineCommand({
  path: 'wordle-admin typing',
  requires: 'manager',
  options: { channel: { type: 'channel' }, off: { type: 'boolean' } },
  answers: 'private',
  async run(context, { channel: channelId = context.caller.channelId, off = false }) {
    const { visit, caller, typing, details } = context;
    if (!off && !context.hasBot) return needsBot(context);
    if (caller.scope === 'bot-dm') return refuse({ code: 'not-in-a-server' });
    if (!off && typing.hearing !== 'hears') return privately(`typing-${typing.hearing}`);

    await visit.act((action) => switchTyping(action, channelId, !off));
    typing.listen(channelId, !off);
    const channel = channelLink(channelId);
    if (off) return privately((t) => t('typing-off', { channel }));
    const lacking = lackedOf(NEEDED, details, channelId);
    return privately((t) =>
      lines(
        t('typing-on', { channel }),
        lacking.length > 0 && t('typing-lacks', { permissions: listPermissions(t, lacking) }),
      ),
    );
  },
});
