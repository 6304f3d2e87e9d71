import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { paragraphs } from '../../src/render/markup.js';
import { renderSettings } from '../../src/render/settings.js';
import { changeRecap } from '../../src/service/server/admin.js';

export const adminRecap = defineCommand({
  path: 'wordle-admin recap',
  options: {
    channel: { type: 'channel' },
    hour: { type: 'integer', range: [0, 23] },
    off: { type: 'boolean' },
  },
  answers: 'private',
  async run({ visit, caller, canPost }, { channel, ...changes }) {
    const settings = await visit.act((action) => changeRecap(action, { channelId: channel, ...changes }));
    if (settings.refusal) return settings;
    const barred = settings.recap?.channelId === caller.channelId && !canPost;
    return privately((t) => ({ text: paragraphs(renderSettings(t, settings).text, barred && t('recap-cannot-post')) }));
  },
});
