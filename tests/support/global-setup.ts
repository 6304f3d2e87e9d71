// What happens once, before and after all the tests.
import { randomBytes } from 'node:crypto';
import { join, sep } from 'node:path';
import pg from 'pg';
import type { TestProject } from 'vitest/node';
import { ensureBuilt, SOURCE_FOLDERS } from '../../scripts/freshness.js';

/** Some tests run the built program, so every run and rerun starts from a build of the sources as they are. */
function keepBuilt(project: TestProject) {
  const { root, watch } = project.vitest.config;
  // A watcher outlasts a failed build: the tests that need one fail until it is mended.
  if (!ensureBuilt() && !watch) throw new Error('The build failed.');
  project.onTestsRerun(() => void ensureBuilt());

  const { watcher } = project.vite;
  watcher.on('all', (event, path) => {
    if (!SOURCE_FOLDERS.some((folder) => path.startsWith(join(root, folder) + sep))) return;
    // Vitest reruns nothing for a deletion, and cannot see that the tests which spawn the program need every source.
    if (event === 'unlink') watcher.emit('change', path);
    watcher.emit('change', join(root, 'tests/support/program.ts'));
  });
}

async function dropDatabases(url: string, prefix: string) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query('select datname from pg_database where starts_with(datname, $1)', [prefix]);
  for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
  await client.end();
}

export default function setup(project: TestProject) {
  keepBuilt(project);
  // The prefix tells this run's PostgreSQL databases from those of any other run on the same server.
  const prefix = `wordle_test_${randomBytes(4).toString('hex')}_`;
  project.provide('databasePrefix', prefix);
  const url = process.env.TEST_POSTGRES_URL;
  return () => url && dropDatabases(url, prefix);
}
