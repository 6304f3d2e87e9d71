import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readDotEnv } from './dot-env.js';
import { parseZone } from './game/calendar.js';
import { zoneMeantBy } from './game/zones.js';
import { Failure } from './support/failure.js';
import { bundledFiles, ENGLISH, parseLanguage, type WordFiles } from './words/pack.js';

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

type Environment = Partial<Record<string, string>>;

export const DEFAULT_DATABASE = 'wordle.db';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const MAX_SHARDS = 100_000;

/** The settings that the PostgreSQL driver reads from the environment by itself. */
const DRIVER_SETTING = /^PG(HOST|PORT|DATABASE|USER|PASSWORD|PASSFILE|OPTIONS|APPNAME|SSLMODE|SSLNEGOTIATION)$/;
const SSL_MODES = ['disable', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'];
const SSL_FILES = ['sslrootcert', 'sslcert', 'sslkey'];

/**
 * `docker run --env-file` and hosting platforms' forms pass a value's quotes on, so they are removed here. They stay if
 * a file has that very name, since it may be a database that is in use.
 */
function unquote(value: string): string {
  const inside = /^(["'])(.*)\1$/.exec(value)?.[2];
  return inside === undefined || existsSync(value) ? value : inside.trim();
}

/** The environment's variables override those of `.env`. A blank value counts as unset. */
function readEnvironment(warn: (message: string) => void): Environment {
  const saved = readDotEnv(warn);
  const given = Object.entries(process.env).map(([name, value = '']) => [name, unquote(value.trim())] as const);
  const env: Environment = Object.fromEntries(
    [...saved, ...given].flatMap(([name, value]) => (value.trim() ? [[name, value.trim()]] : [])),
  );
  for (const [name, value] of saved) if (DRIVER_SETTING.test(name) && value) process.env[name] ||= env[name];
  if (env.PGSSLMODE) process.env.PGSSLMODE = env.PGSSLMODE.toLowerCase();
  // discord.js reads this variable too, and takes a blank for zero shards.
  if (env.SHARD_COUNT === undefined) delete process.env.SHARD_COUNT;
  else if ('SHARD_COUNT' in process.env) process.env.SHARD_COUNT = env.SHARD_COUNT;
  return env;
}

/** Warnings about the TLS settings that psql knows and the PostgreSQL driver silently ignores. */
function ignoredByDriver(env: Environment, url: string): string[] {
  const warnings = SSL_FILES.filter((name) => env[`PG${name.toUpperCase()}`] && !url.includes(`${name}=`)).map(
    (name) => `PG${name.toUpperCase()} is not read. Add ${name}=<that file> to DATABASE_URL.`,
  );
  if (env.PGSSLMODE && !SSL_MODES.includes(env.PGSSLMODE.toLowerCase())) {
    warnings.push(`PGSSLMODE "${env.PGSSLMODE}" does nothing. It can be ${SSL_MODES.join(', ')}.`);
  }
  return warnings;
}

export function loadConfig(warn: (message: string) => void, onProblem?: (problem: Failure) => void): Config {
  const env = readEnvironment(warn);
  const config = parseConfig(env, onProblem);
  const { database } = config;
  if (database.dialect === 'postgres') for (const warning of ignoredByDriver(env, database.url)) warn(warning);
  else if (/["']$/.test(database.path))
    warn(`The quotes in DATABASE_URL are part of the file's name: ${database.path}`);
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
      guildId: read(({ DISCORD_GUILD_ID }) => parseServerId('DISCORD_GUILD_ID', DISCORD_GUILD_ID)),
      // A bad URL never falls back to the default, which would send Discord a token meant for somewhere else.
      apiUrl: parseApiUrl(env.DISCORD_API_URL),
      sharding: read(({ SHARD_COUNT, SHARD_IDS }) => parseSharding(SHARD_COUNT, SHARD_IDS)),
    },
    database: read(({ DATABASE_URL = DEFAULT_DATABASE }) => parseDatabaseLocation(DATABASE_URL, 'DATABASE_URL')),
    wordFiles: read(parseWordFiles),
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
  // A mistyped URL must not be taken for a path, since paths are printed and the URL holds a password.
  if (!scheme && /postgres(ql)?:|:\/\//i.test(value))
    throw new Failure(`${name} must start with postgres://, and have no quotes.`);
  if (!scheme) return { dialect: 'sqlite', path: parseDatabasePath(value, name) };
  if (scheme === 'postgres' || scheme === 'postgresql')
    return { dialect: 'postgres', url: parsePostgresUrl(value, name) };
  throw new Failure(`${name} must be the path of a SQLite file or a postgres:// URL, not a ${scheme}:// URL.`);
}

function parseDatabasePath(value: string, name: string): string {
  if (existsSync(value) || !/^["'“”]|["'“”]$|\s#/.test(value)) return resolve(value);
  throw new Failure(`${name} has quotes or a comment in it, and so would name a new, empty database: ${value}`);
}

/** A # or / in a password ends the URL's host early, so part of the password would be printed as the host or path. */
function parsePostgresUrl(value: string, name: string): string {
  if (/#.*@/.test(value)) throw new Failure(`${name} has a # in its password. Write it as %23.`);
  if (/^\w+:\/\/[^@/?]*:[^@?]*\/[^@?]*@/.test(value))
    throw new Failure(`${name} has a / in its password. Write it as %2F.`);
  return value;
}

function parseInteger(name: string, value: string, min: number, max: number): number {
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new Failure(`${name} must be a whole number from ${min} to ${max}, not "${value}".`);
}

function parsePort(name: string, value: string): number {
  return parseInteger(name, value, 1, 65535);
}

export function parseServerId(name: string, value: string | undefined): string | undefined {
  if (value === undefined || /^\d{15,20}$/.test(value)) return value;
  throw new Failure(`${name} must be a server's ID: right-click the server and choose Copy Server ID.`);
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

export function parseLanguageTag(name: string, tag: string): string {
  const language = parseLanguage(tag);
  if (!language) throw new Failure(`${name} must be a language tag such as es or pt-BR, not "${tag}".`);
  return language;
}

function parseWordFiles({ WORDS_LANGUAGE = ENGLISH, WORDS_FILE, GUESSES_FILE }: Environment): WordFiles {
  const { language, answers, guesses } = bundledFiles(parseLanguageTag('WORDS_LANGUAGE', WORDS_LANGUAGE));
  return {
    language,
    answers: WORDS_FILE ? resolve(WORDS_FILE) : answers,
    guesses: GUESSES_FILE ? resolve(GUESSES_FILE) : guesses,
  };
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
