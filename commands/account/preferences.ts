import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { STYLES } from '../../src/game/kinds.js';
import { renderPreferences } from '../../src/render/settings/settings.js';
import { changePreferences } from '../../src/service/member/preferences.js';

export const preferences = defineCommand({
  path: 'wordle preferences',
  description: 'Show or change your own choices',
  options: {
    style: {
      type: 'string',
      choices: STYLES,
      description: 'Your private boards. Contrast suits colour blindness, spoken a screen reader',
    },
    reminder: { type: 'boolean', description: 'Get a ping two hours before your streak would end' },
  },
  answers: 'private',
  run: async ({ act }, changes) =>
    privately(renderPreferences(await act((action) => changePreferences(action, changes)))),
});
