import { STYLES } from '../../src/game/view.js';
import { readZone, suggestZones } from '../../src/game/zones.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { needsBot } from '../../src/interaction/reach.js';
import { renderPreferences } from '../../src/render/settings.js';
import { changePreferences, chooseLanguage, chooseStyle, chooseZone } from '../../src/service/member/preferences.js';
import { chooseTracking } from '../../src/service/outside/withdrawal.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

/** In place of a zone or a language, goes back to each server's. */
const SERVERS = 'server';

export const preferences = defineCommand({
  path: 'wordle preferences',
  options: {
    style: { type: 'string', choices: STYLES },
    reminder: { type: 'boolean' },
    timezone: {
      type: 'string',
      suggest: (typed) => [...(SERVERS.startsWith(typed) ? [SERVERS] : []), ...suggestZones(typed)],
    },
    tracking: { type: 'boolean' },
    language: { ...LANGUAGE_OPTION, choices: [SERVERS, ...LANGUAGE_OPTION.choices] },
  },
  answers: 'private',
  async run(context, { style, timezone, tracking, reminder, language }) {
    const { visit, caller } = context;
    if (reminder && !context.hasBot) return needsBot(context);
    const zone = timezone === undefined || timezone.trim().toLowerCase() === SERVERS ? null : readZone(timezone);
    if (zone?.refusal) return zone;
    if (timezone !== undefined) {
      await visit.begin();
      await visit.actEverywhere((everywhere) => chooseZone(everywhere, caller, zone?.value ?? null));
    }
    if (style) await visit.actEverywhere((everywhere) => chooseStyle(everywhere, caller.memberId, style));
    if (language) {
      const own = language === SERVERS ? null : language;
      await visit.actEverywhere((everywhere) => chooseLanguage(everywhere, caller.memberId, own));
    }
    if (tracking !== undefined)
      await visit.actEverywhere((everywhere) => chooseTracking(everywhere, caller.memberId, tracking));
    const chosen = await visit.actAlongside((action) =>
      changePreferences(action, { reminder, newLanguage: language !== undefined }),
    );
    return privately((t) => renderPreferences(t, chosen));
  },
});
