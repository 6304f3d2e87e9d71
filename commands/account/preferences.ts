import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { STYLES } from '../../src/game/view.js';
import { renderPreferences } from '../../src/render/settings.js';
import { changePreferences, chooseStyle } from '../../src/service/member/preferences.js';
import { chooseTracking } from '../../src/service/outside/withdrawal.js';

export const preferences = defineCommand({
  path: 'wordle preferences',
  options: {
    style: { type: 'string', choices: STYLES },
    reminder: { type: 'boolean' },
    tracking: { type: 'boolean' },
  },
  answers: 'private',
  async run({ visit, caller }, { style, tracking, ...changes }) {
    if (style) await visit.actEverywhere((context) => chooseStyle(context, caller.memberId, style));
    if (tracking !== undefined)
      await visit.actEverywhere((context) => chooseTracking(context, caller.memberId, tracking));
    const chosen = await visit.actAlongside((action) => changePreferences(action, changes));
    return privately((t) => renderPreferences(t, chosen));
  },
});
