import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { readLines } from './text-file.js';

type Warn = (message: string) => void;

/** What Notepad and TextEdit make of the name, often with the ending hidden. */
const MISTAKEN_FILES = ['.env.txt', 'env.txt', '.env.rtf'];

const MISTAKEN_NAMES: Partial<Record<string, string>> = {
  TIMEZONE: 'TIME_ZONE',
  TOKEN: 'DISCORD_TOKEN',
  BOT_TOKEN: 'DISCORD_TOKEN',
  DISCORD_BOT_TOKEN: 'DISCORD_TOKEN',
  GUILD_ID: 'DISCORD_GUILD_ID',
};

const READ_BY_NODE = ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS', 'NODE_TLS_REJECT_UNAUTHORIZED'];

/** Between backticks, dotenv takes a value as it is written. */
function shield(line: string): string {
  return (
    line
      // Between double quotes it would read the \n of C:\new as a line break.
      .replace(/["“”]([^`]*?)["“”]/, '`$1`')
      // A URL that was cut at a # in its password could no longer be refused for that.
      .replace(/=\s*(postgres(?:ql)?:\/\/\S*#\S*@\S*)/i, '=`$1`')
  );
}

/** The line itself stays out of the warnings: it may hold a secret. */
function readLine(line: string, warn: Warn): [string, string][] {
  const entries = Object.entries(parse(shield(line.trim())));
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
