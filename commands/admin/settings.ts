import { defineCommand, refusing } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/request.js';
import { suggestZones } from '../../src/interaction/zone-suggestions.js';
import { STYLES } from '../../src/game/kinds.js';
import { renderSettings } from '../../src/render/settings/settings.js';
import { changeSettings } from '../../src/service/server/settings.js';

export const adminSettings = defineCommand({
  path: 'wordle-admin settings',
  description: "Show or change this server's settings",
  options: {
    timezone: {
      type: 'string',
      suggest: suggestZones,
      description: 'Whose midnight starts a day. Applies from the next one',
    },
    dictionary: { type: 'boolean', description: 'Accept only real words in dailies' },
    style: { type: 'string', choices: STYLES, description: 'How public boards look' },
    cooldown: {
      type: 'integer',
      range: [0, 3600],
      description: "Seconds between one member's guesses in a shared game",
    },
  },
  answers: 'private',
  async run({ act }, { timezone, ...changes }) {
    const settings = await act((action) => changeSettings(action, { timeZone: timezone, ...changes }));
    return settings.refusal ? refusing(settings) : privately(renderSettings(settings));
  },
});
