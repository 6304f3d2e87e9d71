import { STYLES } from '../../src/game/view.js';
import { readZone, readZoneOrCity, suggestZones } from '../../src/game/zones.js';
import { needsBot } from '../../src/interaction/bot-access.js';
import { defineCommand, type Command } from '../../src/interaction/command.js';
import { asking, privately } from '../../src/interaction/draft.js';
import { asOptions } from '../../src/interaction/options.js';
import { controlId } from '../../src/render/controls.js';
import { zoneForm } from '../../src/render/screens/parts.js';
import { renderPreferences, SERVERS } from '../../src/render/screens/preferences.js';
import { changePreferences } from '../../src/service/member/preferences.js';
import { LANGUAGE_OPTION } from '../../src/service/server/settings.js';

export const preferences: Command = defineCommand({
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
    hard: { type: 'boolean' },
  },
  answers: 'private',
  async run(context, { style, timezone, tracking, reminder, language, hard }) {
    const { visit, caller, service } = context;
    if (reminder && !context.hasBot) return needsBot(context);
    const zone = timezone === undefined || timezone.trim().toLowerCase() === SERVERS ? null : readZone(timezone);
    if (zone?.refusal) return zone;
    const changes = {
      style,
      tracking,
      reminder,
      hard,
      timeZone: timezone === undefined ? undefined : (zone?.value ?? null),
      language: language === SERVERS ? null : language,
    };
    await visit.begin();
    const chosen = await visit.actEverywhere((everywhere) => changePreferences(everywhere, caller, changes));
    return privately((t) => renderPreferences(t, chosen, service.now));
  },
  controls: [
    {
      name: 'preferences',
      answers: 'update',
      run: (context, { args, chosen = [] }) => preferences.run(context, asOptions(args, chosen)),
    },
    { name: 'own-zone', answers: 'form', run: () => asking((t) => zoneForm(t, controlId('own-zone-form'))) },
    {
      name: 'own-zone-form',
      answers: 'update',
      run(context, { fields }) {
        const zone = readZoneOrCity(fields.zone ?? '');
        return zone.refusal ? zone : preferences.run(context, { timezone: zone.value });
      },
    },
  ],
});
