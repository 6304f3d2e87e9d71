import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../../src/config.js';
import type { Dialect } from '../../src/storage/database.js';
import { openDatabase } from '../../src/storage/open.js';
import { scratchFile, scratchFolder } from './scratch.js';

/** A server on which the tests may create databases. `.ci/run` starts one. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export const DIALECTS: Dialect[] = POSTGRES_URL ? ['sqlite', 'postgres'] : ['sqlite'];

export async function askPostgres(sql: string, url = POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

const newName = () => `${inject('databasePrefix')}${randomUUID().replaceAll('-', '')}`;

async function createPostgres(name: string, template = 'template1'): Promise<DatabaseLocation> {
  await askPostgres(`create database ${name} template ${template}`);
  const url = new URL(POSTGRES_URL!);
  url.pathname = name;
  return { dialect: 'postgres', url: url.href };
}

/** The place of a new database that is removed when the test ends. It is empty, unless a PostgreSQL template is named. */
export async function newLocation(dialect: Dialect, template?: string): Promise<DatabaseLocation> {
  if (dialect === 'sqlite') return { dialect, path: join(scratchFolder(), 'wordle.db') };
  const name = newName();
  onTestFinished(async () => void (await askPostgres(`drop database if exists ${name} with (force)`)));
  return createPostgres(name, template);
}

let sqliteTemplate: Promise<Buffer> | undefined;
let postgresTemplate: Promise<string> | undefined;

async function makeSqliteTemplate() {
  const location = await newLocation('sqlite');
  await (await openDatabase(location)).close();
  return readFileSync(urlOf(location));
}

/** It outlasts the test that makes it. The global set-up drops it when the run ends. */
async function makePostgresTemplate() {
  const name = newName();
  await (await openDatabase(await createPostgres(name))).close();
  return name;
}

/** Like `newLocation`, but already in the current format. Copying a database is much faster than migrating one. */
export async function migratedLocation(dialect: Dialect): Promise<DatabaseLocation> {
  if (dialect === 'postgres') return newLocation(dialect, await (postgresTemplate ??= makePostgresTemplate()));
  return { dialect, path: scratchFile(await (sqliteTemplate ??= makeSqliteTemplate()), 'wordle.db') };
}

export const urlOf = (location: DatabaseLocation) => (location.dialect === 'sqlite' ? location.path : location.url);

export async function openForTest(location: DatabaseLocation) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return Object.assign(database, { sql: (text: string) => database.transaction((tx) => tx.read(text)) });
}
