import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
import { findProblems } from '../../src/interaction/problems.js';
import { paragraphs } from '../../src/render/markup.js';
import { renderSettings } from '../../src/render/settings.js';
import { changeSettings } from '../../src/service/server/admin.js';
import { SETTING_NAMES, SETTINGS, type SettingName } from '../../src/service/server/settings.js';

const OPTIONS = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].option])) as {
  [Name in SettingName]: (typeof SETTINGS)[Name]['option'];
};

export const adminSettings = defineCommand({
  path: 'wordle-admin settings',
  requires: 'manager',
  options: { ...OPTIONS, reset: { type: 'string', choices: SETTING_NAMES } },
  answers: 'private',
  async run(context, { reset, ...changes }) {
    const settings = await context.visit.act((action) => changeSettings(action, changes, reset && [reset]));
    if (settings.refusal) return settings;
    if (settings.settings.style === 'letters') context.tileSets?.want(settings.language);
    const problems = await findProblems(context, settings);
    return privately((t) => paragraphs(renderSettings(t, settings), problems(t)));
  },
});
