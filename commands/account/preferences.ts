import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { STYLES } from '../../src/game/view.js';
import { renderPreferences } from '../../src/render/settings.js';
import { changePreferences } from '../../src/service/member/preferences.js';

export const preferences = defineCommand({
  path: 'wordle preferences',
  options: {
    style: { type: 'string', choices: STYLES },
    reminder: { type: 'boolean' },
  },
  answers: 'private',
  async run({ visit }, changes) {
    const chosen = await visit.actAlongside((action) => changePreferences(action, changes));
    return privately((t) => renderPreferences(t, chosen));
  },
});
