import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../../src/config.js';
import type { Dialect } from '../../src/storage/database.js';
import { openDatabase } from '../../src/storage/open.js';
import { scratchFolder } from './scratch.js';

/** A server on which the tests may create databases. `.ci/run` starts one. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export const DIALECTS: Dialect[] = POSTGRES_URL ? ['sqlite', 'postgres'] : ['sqlite'];

export async function askPostgres(sql: string, url = POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The place of a new, empty database that is removed when the test ends. */
export async function newLocation(dialect: Dialect): Promise<DatabaseLocation> {
  if (dialect === 'sqlite') return { dialect, path: join(scratchFolder(), 'wordle.db') };
  const name = `wordle_test_${randomUUID().replaceAll('-', '')}`;
  await askPostgres(`create database ${name}`);
  onTestFinished(async () => void (await askPostgres(`drop database ${name} with (force)`)));
  const url = new URL(POSTGRES_URL!);
  url.pathname = name;
  return { dialect, url: url.href };
}

export const urlOf = (location: DatabaseLocation) => (location.dialect === 'sqlite' ? location.path : location.url);

export async function openForTest(location: DatabaseLocation) {
  const database = await openDatabase(location);
  onTestFinished(() => database.close());
  return Object.assign(database, { sql: (text: string) => database.transaction((tx) => tx.read(text)) });
}
