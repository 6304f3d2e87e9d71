import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { Failure } from './failure.js';
import { parseZone } from './game/calendar.js';
import { zoneMeantBy } from './game/zones.js';
import { readLines } from './text-file.js';
import { BUNDLED_WORD_FILES, type WordFiles } from './words/word-files.js';

export type DatabaseLocation = { dialect: 'sqlite'; path: string } | { dialect: 'postgres'; url: string };

export interface Sharding {
  count: number;
  ids: number[];
}

export interface DiscordConfig {
  token: string | undefined;
  guildId: string | undefined;
  apiUrl: string | undefined;
  /** Null to run as many shards as Discord recommends, all in this process. */
  sharding: Sharding | null;
}

export interface Address {
  host: string;
  port: number;
}

export interface Config {
  discord: DiscordConfig;
  database: DatabaseLocation;
  wordFiles: WordFiles;
  timeZone: string;
  metrics: Address | null;
  /** Where Discord's signed requests arrive. Null to use the gateway. */
  interactions: Address | null;
  /** The port that a hosting platform hands out, and expects an answer on. */
  platformPort: number | null;
  logLevel: string;
}

export type Environment = Partial<Record<string, string>>;

export const DEFAULT_DATABASE = 'wordle.db';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const MISTAKEN_NAMES: Environment = {
  TIMEZONE: 'TIME_ZONE',
  TOKEN: 'DISCORD_TOKEN',
  BOT_TOKEN: 'DISCORD_TOKEN',
  DISCORD_BOT_TOKEN: 'DISCORD_TOKEN',
  GUILD_ID: 'DISCORD_GUILD_ID',
};
const MAX_SHARDS = 100_000;

/** The environment over `.env`. A blank value counts as unset. */
function readEnvironment(warn: (message: string) => void): Environment {
  // discord.js reads this variable too, and takes a blank for zero shards.
  if (process.env.SHARD_COUNT?.trim() === '') delete process.env.SHARD_COUNT;
  const entries = [...readDotEnv(warn), ...Object.entries(process.env)];
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}

function readDotEnv(warn: (message: string) => void): [string, string][] {
  if (!existsSync('.env')) return [];
  return readLines('.env', 'the settings file').flatMap((line, index) => {
    // Between double quotes dotenv would read the \n of C:\new as a line break. Between backticks it reads nothing.
    const entries = Object.entries(parse(line.trim().replace(/["“”]([^`]*?)["“”]/, '`$1`')));
    // The line itself stays out of the warning: it may be a token.
    if (entries.length === 0 && !/^\s*(#|$)/.test(line)) warn(`.env, line ${index + 1}: expected NAME=value. Skipped.`);
    return entries.map(([typed, value]): [string, string] => {
      const name = typed.toUpperCase();
      const meant = MISTAKEN_NAMES[name];
      if (meant) warn(`.env, line ${index + 1}: there is no setting ${name}. Did you mean ${meant}?`);
      return [name, value];
    });
  });
}

export function loadConfig(warn: (message: string) => void, onProblem?: (problem: Failure) => void): Config {
  const config = parseConfig(readEnvironment(warn), onProblem);
  const meant = zoneMeantBy(config.timeZone);
  if (meant) warn(`TIME_ZONE ${config.timeZone} keeps no summer time. Did you mean ${meant}?`);
  return config;
}

/** Fails at the first bad setting. With `onProblem`, it reports each there, and leaves it at its default. */
export function parseConfig(env: Environment, onProblem?: (problem: Failure) => void): Config {
  function read<T>(parseFrom: (settings: Environment) => T): T {
    try {
      return parseFrom(env);
    } catch (error) {
      if (!onProblem || !(error instanceof Failure)) throw error;
      onProblem(error);
      return parseFrom({});
    }
  }

  return {
    discord: {
      token: env.DISCORD_TOKEN?.replace(/^Bot\s+/i, ''),
      guildId: read(({ DISCORD_GUILD_ID }) => parseGuildId(DISCORD_GUILD_ID)),
      // Never falls back: the token must not go to Discord when it was meant for somewhere else.
      apiUrl: parseApiUrl(env.DISCORD_API_URL),
      sharding: read(({ SHARD_COUNT, SHARD_IDS }) => parseSharding(SHARD_COUNT, SHARD_IDS)),
    },
    database: read(({ DATABASE_URL = DEFAULT_DATABASE }) => parseDatabaseLocation(DATABASE_URL, 'DATABASE_URL')),
    wordFiles: {
      answers: resolve(env.WORDS_FILE ?? BUNDLED_WORD_FILES.answers),
      guesses: resolve(env.GUESSES_FILE ?? BUNDLED_WORD_FILES.guesses),
    },
    timeZone: read(({ TIME_ZONE = 'UTC' }) => parseTimeZone(TIME_ZONE)),
    metrics: read(({ METRICS_PORT, METRICS_HOST: host = '127.0.0.1' }) =>
      METRICS_PORT ? { host, port: parsePort('METRICS_PORT', METRICS_PORT) } : null,
    ),
    interactions: read(({ INTERACTIONS_PORT, INTERACTIONS_HOST: host = '0.0.0.0' }) =>
      INTERACTIONS_PORT ? { host, port: parsePort('INTERACTIONS_PORT', INTERACTIONS_PORT) } : null,
    ),
    platformPort: read(({ PORT }) => (PORT ? parsePort('PORT', PORT) : null)),
    logLevel: read(({ LOG_LEVEL = 'info' }) => parseLogLevel(LOG_LEVEL)),
  };
}

/** The token, for the commands that cannot do without one. */
export function requireToken({ token }: DiscordConfig): string {
  const remedy = "Copy it from the Bot page of Discord's developer portal into .env.";
  if (!token) throw new Failure(`DISCORD_TOKEN is not set. ${remedy}`);
  if (!/^[\w.=+/-]+$/.test(token)) throw new Failure(`DISCORD_TOKEN holds characters that no token has. ${remedy}`);
  return token;
}

export function parseDatabaseLocation(value: string, name: string): DatabaseLocation {
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(value)?.[1]?.toLowerCase();
  // Taken for a path, a mistyped URL would be printed, password and all.
  if (!scheme && /postgres(ql)?:|:\/\//i.test(value))
    throw new Failure(`${name} must start with postgres://, and have no quotes.`);
  if (!scheme) return { dialect: 'sqlite', path: resolve(value) };
  if (scheme === 'postgres' || scheme === 'postgresql') return { dialect: 'postgres', url: value };
  throw new Failure(`${name} must be the path of a SQLite file or a postgres:// URL, not a ${scheme}:// URL.`);
}

function parseInteger(name: string, value: string, min: number, max: number): number {
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new Failure(`${name} must be a whole number from ${min} to ${max}, not "${value}".`);
}

function parsePort(name: string, value: string): number {
  return parseInteger(name, value, 1, 65535);
}

function parseGuildId(value: string | undefined): string | undefined {
  if (value === undefined || /^\d{15,20}$/.test(value)) return value;
  throw new Failure("DISCORD_GUILD_ID must be a server's ID: right-click the server and choose Copy Server ID.");
}

function parseApiUrl(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value.replace(/\/+$/, '');
  throw new Failure('DISCORD_API_URL must be an http:// or https:// URL.');
}

function parseTimeZone(value: string): string {
  const zone = parseZone(value);
  if (!zone) throw new Failure(`TIME_ZONE "${value}" is not an IANA time zone such as Europe/Paris.`);
  return zone;
}

function parseLogLevel(value: string): string {
  if (LOG_LEVELS.includes(value.toLowerCase())) return value.toLowerCase();
  throw new Failure(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${value}".`);
}

function parseSharding(countText: string | undefined, idsText: string | undefined): Sharding | null {
  if (countText === undefined) {
    if (idsText === undefined) return null;
    throw new Failure('SHARD_IDS needs SHARD_COUNT, the number of shards over all processes.');
  }
  const count = parseInteger('SHARD_COUNT', countText, 1, MAX_SHARDS);
  const ids = (idsText ?? `0-${count - 1}`).split(',').flatMap((part) => {
    const ends = part.split('-').map((end) => parseInteger('Each of SHARD_IDS', end.trim(), 0, count - 1));
    const [first = 0, last = first] = ends;
    if (ends.length > 2 || last < first) throw new Failure(`SHARD_IDS has a range, "${part}", that is not like 0-3.`);
    return Array.from({ length: last - first + 1 }, (_, n) => first + n);
  });
  return { count, ids: [...new Set(ids)] };
}
