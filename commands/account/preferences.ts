import { STYLES } from '../../src/game/view.js';
import { readZone, suggestZones } from '../../src/game/zones.js';
import { needsBot } from '../../src/interaction/bot-access.js';
import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { renderPreferences } from '../../src/render/settings.js';
import { changePreferences } from '../../src/service/member/preferences.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

/** In place of a zone or a language, goes back to each server's. */
const SERVERS = 'server';

export const preferences = defineCommand({
  path: 'wordle preferences',
  requires: 'anyone',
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
    const changes = {
      style,
      tracking,
      reminder,
      timeZone: timezone === undefined ? undefined : (zone?.value ?? null),
      language: language === SERVERS ? null : language,
    };
    await visit.begin();
    const chosen = await visit.actEverywhere((everywhere) => changePreferences(everywhere, caller, changes));
    return privately((t) => renderPreferences(t, chosen));
  },
});
