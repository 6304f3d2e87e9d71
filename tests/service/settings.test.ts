import { describe, expect, test } from 'vitest';
import { SETTING_NAMES, SETTINGS } from '../../src/service/server/settings.js';
import { openCommunity } from '../support/community.js';
import { DIALECTS } from '../support/databases.js';

/** For a setting whose option does not say what it takes. */
const FREE_TEXT = { timezone: 'Asia/Tokyo' };

function otherValue(name) {
  const { option, default: usual } = SETTINGS[name];
  const values = option.choices ?? option.range ?? (option.type === 'boolean' ? [true, false] : [FREE_TEXT[name]]);
  return values.findLast((value) => value !== usual);
}

describe.for(DIALECTS)('on %s', (dialect) => {
  test.for(SETTING_NAMES)('%s can be set, and reset without touching the others', async (name) => {
    const { boss } = await openCommunity(dialect);
    const change = async (values) => {
      const { text } = await boss.admin('settings', values);
      expect((await boss.admin('settings')).text).toBe(text);
      return text;
    };
    const others = SETTING_NAMES.filter((other) => other !== name).map((other) => [other, otherValue(other)]);
    const before = await change(Object.fromEntries(others));
    expect(await change({ [name]: otherValue(name) })).not.toBe(before);
    expect(await change({ reset: name })).toBe(before);
  });
});
