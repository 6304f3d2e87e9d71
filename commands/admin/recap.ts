import { defineCommand, refusing } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { paragraphs } from '../../src/render/markup.js';
import { renderSettings } from '../../src/render/settings/settings.js';
import { changeRecap } from '../../src/service/server/settings.js';

const CANNOT_POST = 'I cannot post in this channel yet. Allow me View Channel and Send Messages here.';

export const adminRecap = defineCommand({
  path: 'wordle-admin recap',
  description: "Post yesterday's results every day",
  options: {
    channel: { type: 'channel', description: 'Where to post. A new recap goes in this channel' },
    hour: { type: 'integer', range: [0, 23], description: "The hour in the server's time zone. 9 by default" },
    off: { type: 'boolean', description: 'Turn the recap and its reminders off' },
  },
  answers: 'private',
  async run({ act, caller, canPost }, { channel, ...changes }) {
    const settings = await act((action) => changeRecap(action, { channelId: channel, ...changes }));
    if (settings.refusal) return refusing(settings);
    const barred = settings.recap?.channelId === caller.channelId && !canPost;
    return privately({ text: paragraphs(renderSettings(settings).text, barred && CANNOT_POST) });
  },
});
