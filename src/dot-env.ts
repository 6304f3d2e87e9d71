import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { readLines } from './support/text-file.js';

type Warn = (message: string) => void;

/** Notepad and TextEdit save `.env` under these names, and often hide the extension. */
const MISTAKEN_FILES = ['.env.txt', 'env.txt', '.env.rtf'];

const MISTAKEN_NAMES: Partial<Record<string, string>> = {
  TIMEZONE: 'TIME_ZONE',
  TOKEN: 'DISCORD_TOKEN',
  BOT_TOKEN: 'DISCORD_TOKEN',
  DISCORD_BOT_TOKEN: 'DISCORD_TOKEN',
  GUILD_ID: 'DISCORD_GUILD_ID',
};

const READ_BY_NODE = ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS', 'NODE_TLS_REJECT_UNAUTHORIZED'];

/** Puts backticks round the values that dotenv would alter, since between those it takes a value as it is written. */
function quoteLiterally(line: string): string {
  return (
    line
      // Between double quotes it would read the \n of C:\new as a line break.
      .replace(/["“”]([^`]*?)["“”]/, '`$1`')
      // It would cut a URL at a # in the password, and config.ts could then not say what is wrong with it.
      .replace(/=\s*(postgres(?:ql)?:\/\/\S*#\S*@\S*)/i, '=`$1`')
  );
}

/** The line itself stays out of the warnings: it may hold a secret. */
function readLine(line: string, warn: Warn): [string, string][] {
  const entries = Object.entries(parse(quoteLiterally(line.trim())));
  if (entries.length === 0 && !/^\s*(#|$)/.test(line)) warn('expected NAME=value. Skipped.');
  return entries.map(([typed, value]) => {
    const name = typed.toUpperCase();
    const meant = MISTAKEN_NAMES[name];
    if (meant) warn(`there is no setting ${name}. Did you mean ${meant}?`);
    if (READ_BY_NODE.includes(name)) warn(`Node.js reads ${name} only from the environment, so it does nothing here.`);
    if (value && line.includes(`${value}#`)) warn(`${name} ends at the #. If that is part of it, put it in quotes.`);
    return [name, value];
  });
}

/** The names and values in the working folder's `.env`, in order. */
export function readDotEnv(warn: Warn): [string, string][] {
  for (const file of MISTAKEN_FILES.filter((name) => existsSync(name))) {
    warn(`${file} is not read. Save it as plain text named .env, with nothing after that.`);
  }
  if (!existsSync('.env')) return [];
  return readLines('.env', 'the settings file').flatMap((line, index) =>
    readLine(line, (message) => warn(`.env, line ${index + 1}: ${message}`)),
  );
}
