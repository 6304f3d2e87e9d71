import { defineCommand, refusing } from '../src/chat/command.js';
import { privately } from '../src/chat/request.js';
import { renderSettings } from '../src/render/settings.js';
import { changeRecap } from '../src/service/settings.js';

export const adminRecap = defineCommand({
  path: 'wordle-admin recap',
  description: "Post yesterday's results every day",
  options: {
    channel: { type: 'channel', description: 'Where to post. This channel by default' },
    hour: { type: 'integer', range: [0, 23], description: "The hour in the server's time zone. 9 by default" },
    off: { type: 'boolean', description: 'Turn the recap and its reminders off' },
  },
  answers: 'private',
  async run({ act }, { channel, ...changes }) {
    const settings = await act((action) => changeRecap(action, { channelId: channel, ...changes }));
    return settings.refusal ? refusing(settings) : privately(renderSettings(settings));
  },
});
