import { needsBot, warnOfPosting } from '../../src/interaction/bot-access.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { paragraphs } from '../../src/render/markup.js';
import { renderSettings } from '../../src/render/settings.js';
import { changeRecap } from '../../src/service/server/admin.js';

export const adminRecap = defineCommand({
  path: 'wordle-admin recap',
  requires: 'manager',
  options: {
    channel: { type: 'channel' },
    hour: { type: 'integer', range: [0, 23] },
    off: { type: 'boolean' },
    role: { type: 'role' },
    live: { type: 'boolean' },
  },
  answers: 'private',
  async run(context, { channel, role, ...changes }) {
    const { visit, caller, hasBot, details } = context;
    if (!hasBot && !changes.off) return needsBot(context);
    // The role @everyone has its server's ID.
    const roleId = role === caller.serverId ? null : role;
    if (roleId && details.unsafeRoles?.includes(roleId)) return privately('recap-role-unsafe');
    const settings = await visit.act((action) => changeRecap(action, { channelId: channel, roleId, ...changes }));
    const powerless = Boolean(settings.recap?.roleId) && details.lacks?.(caller.channelId).includes('manage-roles');
    return privately((t) =>
      paragraphs(
        renderSettings(t, settings),
        warnOfPosting(t, context, settings.recap?.channelId),
        powerless && t('recap-role-needs-permission'),
      ),
    );
  },
});
