import { refuse, type Outcome } from '../support/outcome.js';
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

/** What people mean by an abbreviation. The few that IANA knows, such as EST, keep no summer time. */
const MEANT_BY = new Map(
  Object.entries({
    'America/New_York': 'EST EDT ET',
    'America/Chicago': 'CST CDT CT',
    'America/Denver': 'MST MDT MT',
    'America/Los_Angeles': 'PST PDT PT',
    'Europe/London': 'BST',
    'Europe/Paris': 'CEST',
    'Australia/Sydney': 'AEST AEDT',
  }).flatMap(([zone, abbreviations]) => abbreviations.split(' ').map((abbreviation) => [abbreviation, zone])),
);

export type ZoneRefusal = { code: 'unknown-zone' } | { code: 'zone-abbreviation'; meant: string };

export function zoneMeantBy(abbreviation: string): string | undefined {
  return MEANT_BY.get(abbreviation.trim().toUpperCase());
}

/** A zone as a member typed it. */
export function readZone(typed: string): Outcome<{ value: string }, ZoneRefusal> {
  const meant = zoneMeantBy(typed);
  if (meant) return refuse({ code: 'zone-abbreviation', meant });
  const value = parseZone(typed.trim().replaceAll(' ', '_'));
  return value === null ? refuse({ code: 'unknown-zone' }) : { value };
}

/** The time zones whose names hold what has been typed so far. */
export function suggestZones(typed: string): string[] {
  const part = typed.trim().replaceAll(' ', '_').toLowerCase();
  const zones = [...CURRENT_NAMES, ...Intl.supportedValuesOf('timeZone')];
  const matches = zones.filter((zone) => zone.toLowerCase().includes(part)).sort();
  const exact = zoneMeantBy(part) ?? parseZone(part);
  return [...new Set(exact ? [exact, ...matches] : matches)];
}

/** A zone by its name, or by its city alone where only one zone has that. */
export function readZoneOrCity(typed: string): Outcome<{ value: string }, ZoneRefusal> {
  const read = readZone(typed);
  const city = `/${typed.trim().normalize('NFD').replace(/\p{M}/gu, '').replaceAll(' ', '_').toLowerCase()}`;
  const [zone, another] = read.refusal ? suggestZones(city).filter((name) => name.toLowerCase().endsWith(city)) : [];
  return zone && !another ? { value: zone } : read;
}
