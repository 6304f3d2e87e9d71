import type { Command } from '../interaction/command.js';
import type { RawOptions } from '../interaction/request.js';

/** Splits at spaces, except within double quotes. */
function tokensOf(text: string): string[] {
  return (text.match(/(?:"[^"]*"|\S)+/g) ?? []).map((token) => token.replace(/"([^"]*)"/g, '$1'));
}

/** A bare value goes to the first free option that can take it, so `/wordle start hard` sets the rules. */
function optionFor(value: string, { options }: Command, taken: RawOptions): string | undefined {
  const free = Object.entries(options).filter(([name]) => !(name in taken));
  const fitting = free.find(([, spec]) => spec.type === 'string' && spec.choices?.includes(value.toLowerCase()));
  return (fitting ?? free.find(([, spec]) => spec.type === 'integer' && /^-?\d+$/.test(value)) ?? free[0])?.[0];
}

/** Reads `/wordle guess word:stain` or `/wordle guess stain`. Returns null if the line names no command. */
export function parseCommandLine(
  line: string,
  commands: readonly Command[],
): { command: Command; options: RawOptions } | null {
  const tokens = tokensOf(line.replace(/^\//, ''));
  const command = commands.find(({ path }) => path.split(' ').every((word, at) => tokens[at]?.toLowerCase() === word));
  if (!command) return null;

  const options: RawOptions = {};
  let named: string | undefined;
  for (const token of tokens.slice(command.path.split(' ').length)) {
    const [, name, value = ''] = /^([a-z]+):(.*)$/i.exec(token) ?? [];
    if (name) options[(named = name.toLowerCase())] = value;
    // As in Discord, a named value runs on to the next name.
    else if (named) options[named] = `${String(options[named])} ${token}`.trim();
    else if (command.options[token]?.type === 'boolean') options[token] = true;
    else options[optionFor(token, command, options) ?? 'extra'] = token;
  }
  return { command, options };
}
