import { BOARD_COUNTS } from '../game/rules.js';
import type { Translator } from '../i18n/translator.js';
import type { OptionRefusal } from '../render/refusals.js';
import type { Caller } from '../service/context.js';
import type { GameService } from '../service/game-service.js';
import { refuse, type Outcome } from '../support/outcome.js';
import type { RawOptions, Suggestion } from './request.js';

interface Asker {
  service: GameService;
  caller: Caller;
  translator: Translator;
}

export interface TextOption {
  type: 'string';
  /** Discord is given these, unless the option suggests them. */
  choices?: readonly string[];
  ofLanguages?: true;
  suggest?: (typed: string, asker: Asker) => Promise<(string | Suggestion)[]> | string[];
  /** Reads another spelling of a choice. */
  toChoice?: (typed: string) => string;
}

export type OptionSpec = { required?: true } & (
  | TextOption
  | { type: 'integer'; range?: readonly [min: number, max: number]; choices?: readonly number[] }
  | { type: 'boolean' | 'member' | 'channel' | 'role' | 'file' }
);

export const BOARDS_OPTION = { type: 'integer', choices: BOARD_COUNTS } as const;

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

function readValue(
  option: string,
  spec: OptionSpec,
  text: string,
): Outcome<{ value: RawOptions[string] }, OptionRefusal> {
  if (spec.type === 'boolean') {
    const value = BOOLEANS.get(text.toLowerCase());
    return value === undefined ? refuse({ code: 'option-not-boolean', option }) : { value };
  }
  if (spec.type === 'integer') {
    const [min, max] = spec.range ?? [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (spec.choices && !spec.choices.includes(value))
      return refuse({ code: 'option-not-a-choice', option, choices: spec.choices.map(String) });
    return value >= min && value <= max ? { value } : refuse({ code: 'option-out-of-range', option, min, max });
  }
  if (spec.type === 'string' && spec.choices) {
    const value = (spec.toChoice?.(text) ?? text).toLowerCase();
    const choices = spec.choices;
    return choices.includes(value) ? { value } : refuse({ code: 'option-not-a-choice', option, choices });
  }
  return { value: text };
}

/** Checks options against their specs. Discord checks them too, but the terminal and an outdated client do not. */
export function readOptions<Specs extends OptionSpecs>(
  specs: Specs,
  raw: RawOptions,
): Outcome<{ values: OptionValues<Specs> }, OptionRefusal> {
  const options = Object.keys(specs);
  if (Object.keys(raw).some((name) => !options.includes(name))) {
    return refuse(options.length > 0 ? { code: 'unknown-option', options } : { code: 'takes-no-options' });
  }

  const values: RawOptions = {};
  for (const [option, spec] of Object.entries(specs)) {
    const given = raw[option];
    if (given === undefined) {
      if (spec.required) return refuse({ code: 'option-missing', option });
      continue;
    }
    const read = readValue(option, spec, String(given));
    if (read.refusal) return read;
    values[option] = read.value;
  }
  return { values: values as OptionValues<Specs> };
}

/** A control's arguments as the options of these names. One that is empty or missing is left to its default. */
export function asOptions(names: readonly string[], args: readonly (string | undefined)[]): RawOptions {
  return Object.fromEntries(names.flatMap((name, at) => (args[at] ? [[name, args[at]]] : [])));
}
