// A bot in a process of its own, connected to the loopback Discord in this one.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { DatabaseLocation } from '../src/config.js';
import type { Row } from '../src/storage/database.js';
import { openDatabase } from '../src/storage/open.js';
import { bundled } from '../src/support/bundled.js';
import { LoopbackDiscord, TOKEN } from '../tests/support/discord/loopback.js';
import { guildId } from '../tests/support/discord/seat.js';

export const BOT = [bundled('dist/src/cli/main.js'), 'run'];
export const FLOOR = [bundled('bench/floor-bot.js')];
/** The only answer, so that every game can end in a win, which is the costliest guess. */
export const ANSWER = 'edict';

export interface Rig {
  discord: LoopbackDiscord;
  /** The process's resident memory in MB, now and at its peak. */
  memory(): { now: number; peak: number };
  /** The CPU time that the process has used, on all of its threads. */
  cpuMs(): number;
  /** From the start of the process until it was ready for commands. */
  startUpMs: number;
  location: DatabaseLocation;
  /** Ends the process with SIGKILL. */
  kill(): void;
}

/** Runs `work` with an empty folder and a database that is SQLite, or with BENCH_POSTGRES_URL a new one there. */
export async function withScratch<T>(work: (folder: string, location: DatabaseLocation) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'wordle-bench-'));
  const server = process.env.BENCH_POSTGRES_URL;
  const admin = server ? new pg.Pool({ connectionString: server }) : undefined;
  const name = `wordle_bench_${randomUUID().replaceAll('-', '')}`;
  try {
    if (!server) return await work(folder, { dialect: 'sqlite', path: join(folder, 'wordle.db') });
    await admin?.query(`create database ${name}`);
    return await work(folder, { dialect: 'postgres', url: Object.assign(new URL(server), { pathname: name }).href });
  } finally {
    rmSync(folder, { recursive: true });
    await admin?.query(`drop database if exists ${name} with (force)`).finally(() => admin.end());
  }
}

export async function openDiscord(servers: number, latencyMs = 0): Promise<LoopbackDiscord> {
  const discord = await LoopbackDiscord.start(Array.from({ length: servers }, (_, n) => guildId(n)));
  return Object.assign(discord, { latencyMs });
}

/** Runs a script on a new database. */
export function measure<T>(script: string[], discord: LoopbackDiscord, work: (rig: Rig) => Promise<T>): Promise<T> {
  return withScratch((folder, location) => withProcess({ script, discord, folder, location }, work));
}

export async function askDatabase(location: DatabaseLocation, sql: string): Promise<Row[]> {
  const database = await openDatabase(location);
  return database.transaction((tx) => tx.read(sql)).finally(() => database.close());
}

export async function withProcess<T>(
  {
    script,
    discord,
    folder,
    location,
    answers = [ANSWER],
  }: { script: string[]; discord: LoopbackDiscord; folder: string; location: DatabaseLocation; answers?: string[] },
  work: (rig: Rig) => Promise<T>,
): Promise<T> {
  writeFileSync(join(folder, 'words.txt'), answers.join('\n'));
  const env = {
    DISCORD_TOKEN: TOKEN,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: location.dialect === 'sqlite' ? location.path : location.url,
    WORDS_FILE: 'words.txt',
    INTERACTIONS_PORT: discord.endpoint.url ? new URL(discord.endpoint.url).port : undefined,
    NODE_OPTIONS: process.env.NODE_OPTIONS,
  };
  const spawnedAt = performance.now();
  const child = spawn(process.execPath, script, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const endedEarly = new Promise<never>((_, reject) => {
    child.on('exit', () => child.killed || reject(new Error('The bot ended early.')));
  });
  const megabytes = (field: string): number =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024;
  const cpuMs = (): number => {
    // Fields 14 and 15 are the user and system times, in hundredths of a second.
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15);
    return 10 * (Number(user) + Number(system));
  };
  let errors = 0;
  let firstError: string | undefined;
  const ready = new Promise((resolve) => {
    child.stdout.on('data', (text) => {
      firstError ??= /"level":"error".*?"message":"(.*?)"/.exec(String(text))?.[1];
      errors += String(text).split('"level":"error"').length - 1;
      if (String(text).includes('commands are registered')) resolve(undefined);
    });
  });
  try {
    await Promise.race([ready, endedEarly]);
    const memory = (): ReturnType<Rig['memory']> => ({ now: megabytes('VmRSS'), peak: megabytes('VmHWM') });
    const startUpMs = performance.now() - spawnedAt;
    const rig = { discord, location, memory, cpuMs, startUpMs, kill: () => child.kill('SIGKILL') };
    return await Promise.race([work(rig), endedEarly]);
  } finally {
    child.kill();
    await exited;
    if (errors > 0) console.log(`The bot logged ${errors} errors. The first: ${firstError}`);
  }
}
