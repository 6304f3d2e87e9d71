import { parseZone } from '../../game/calendar.js';
import { STYLES, type Style } from '../../game/view.js';
import { suggestZones } from '../../game/zone-suggestions.js';
import { refuse } from '../../outcome.js';
import type { Server } from '../../storage/queries/servers.js';
import type { Refusable } from '../refusal.js';

export interface Settings {
  /** Null to follow the bot's TIME_ZONE. */
  timezone: string | null;
  /** Null to leave it to whoever starts a game. */
  dictionary: boolean | null;
  style: Style;
  /** Seconds between one member's guesses in a shared game. */
  cooldown: number;
}

export type SettingName = keyof Settings;

export interface Setting<Value> {
  /** How `/wordle-admin settings` asks for it. */
  option: object;
  default: Value;
  /** For a value that the option's type alone does not vouch for. */
  parse?(typed: NonNullable<Value>): Refusable<{ value: Value }>;
}

function parseTypedZone(typed: string): Refusable<{ value: string }> {
  const value = parseZone(typed.trim().replaceAll(' ', '_'));
  return value === null ? refuse({ code: 'unknown-zone' }) : { value };
}

/** The command, its reply and storage all go by this table. Stored names never change meaning. */
export const SETTINGS = {
  timezone: { option: { type: 'string', suggest: suggestZones }, default: null, parse: parseTypedZone },
  dictionary: { option: { type: 'boolean' }, default: null },
  style: { option: { type: 'string', choices: STYLES }, default: 'brackets' },
  cooldown: { option: { type: 'integer', range: [0, 3600] }, default: 0 },
} as const satisfies { [Name in SettingName]: Setting<Settings[Name]> };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

const DEFAULTS = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].default]));

export function settingsOf({ chosen }: Server): Settings {
  return { ...DEFAULTS, ...chosen } as unknown as Settings;
}
