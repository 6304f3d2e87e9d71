import { defineCommand } from '../../src/interaction/command.js';
import { privately } from '../../src/interaction/draft.js';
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
  async run({ visit }, { reset, ...changes }) {
    const settings = await visit.act((action) => changeSettings(action, changes, reset && [reset]));
    return settings.refusal ? settings : privately((t) => renderSettings(t, settings));
  },
});
