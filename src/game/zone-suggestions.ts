import { parseZone } from './calendar.js';

// Node's list keeps some zones under names that they no longer go by, and leaves out UTC.
const CURRENT_NAMES = [
  'UTC',
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Asia/Ho_Chi_Minh',
  'Asia/Yangon',
  'Europe/Kyiv',
  'America/Nuuk',
];

/** The time zones whose names hold what has been typed so far. */
export function suggestZones(typed: string): string[] {
  const part = typed.trim().replaceAll(' ', '_').toLowerCase();
  const zones = [...CURRENT_NAMES, ...Intl.supportedValuesOf('timeZone')];
  const matches = zones.filter((zone) => zone.toLowerCase().includes(part)).sort();
  const exact = parseZone(part);
  return [...new Set(exact ? [exact, ...matches] : matches)];
}
