import { listed, literal } from '../render/markup.js';
import type { RawOptions } from './request.js';

export type OptionSpec = { description: string; required?: true } & (
  | { type: 'string'; choices?: readonly string[]; suggest?: (typed: string) => string[] }
  | { type: 'integer'; range?: readonly [min: number, max: number] }
  | { type: 'boolean' | 'member' | 'channel' }
);

export type OptionSpecs = Record<string, OptionSpec>;

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { type: 'integer' }
    ? number
    : Spec extends { type: 'boolean' }
      ? boolean
      : string;

export type OptionValues<Specs extends OptionSpecs> = {
  [Name in keyof Specs]: ValueOf<Specs[Name]> | (Specs[Name] extends { required: true } ? never : undefined);
};

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** The option's value, or what it should have been. */
function readValue(spec: OptionSpec, text: string): { value: RawOptions[string] } | { expected: string } {
  if (spec.type === 'boolean') {
    const value = BOOLEANS.get(text.toLowerCase());
    return value === undefined ? { expected: 'true or false' } : { value };
  }
  if (spec.type === 'integer') {
    const [min, max] = spec.range ?? [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    return value >= min && value <= max ? { value } : { expected: `a whole number from ${min} to ${max}` };
  }
  if (spec.type === 'string' && spec.choices) {
    const value = text.toLowerCase();
    return spec.choices.includes(value) ? { value } : { expected: listed(spec.choices, 'or') };
  }
  return { value: text };
}

/** Checks options against their specs. Discord checks them too, but the terminal and an outdated client do not. */
export function readOptions<Specs extends OptionSpecs>(
  specs: Specs,
  raw: RawOptions,
): { values: OptionValues<Specs> } | { problem: string } {
  const names = Object.keys(specs);
  if (Object.keys(raw).some((name) => !names.includes(name))) {
    const known = names.length > 0 ? `only ${listed(names.map(literal))}` : 'no options';
    return { problem: `This command takes ${known}.` };
  }

  const values: RawOptions = {};
  for (const [name, spec] of Object.entries(specs)) {
    const given = raw[name];
    if (given === undefined) {
      if (spec.required) return { problem: `This command needs ${literal(name)}.` };
      continue;
    }
    const read = readValue(spec, String(given));
    if ('expected' in read) return { problem: `${literal(name)} must be ${read.expected}.` };
    values[name] = read.value;
  }
  return { values: values as OptionValues<Specs> };
}
