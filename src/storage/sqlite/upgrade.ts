import { existsSync } from 'node:fs';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Failure } from '../../support/failure.js';
import { openWorkerPool } from '../../threads/worker-pool.js';
import { readMigrations, type UpgradeProgress } from '../maintenance/migrations.js';
import { readSqliteFormat } from './file.js';
import type { UpgradeTask } from './upgrade-worker.js';

/**
 * Upgrades a file of an older format in a thread of its own. SQLite works synchronously, and on the main thread an
 * upgrade of minutes would leave a host's check that the process is alive without an answer.
 */
export async function upgradeInThread(path: string, progress: UpgradeProgress): Promise<void> {
  // A file that cannot be read is left to `openDatabase`, which names the cause.
  const version = existsSync(path) ? await readSqliteFormat(path).catch(() => 0) : 0;
  if (version === 0 || version >= (readMigrations('sqlite').at(-1)?.version ?? 0)) return;

  const pool = await openWorkerPool<UpgradeTask, string | null>('storage/sqlite/upgrade-worker', { maxThreads: 1 });
  const { port1: steps, port2: port } = new MessageChannel();
  try {
    steps.on('message', progress);
    const failure = await pool.run({ path, port }, undefined, [port]);
    for (let last; (last = receiveMessageOnPort(steps));) progress(last.message as string);
    if (failure !== null) throw new Failure(failure);
  } finally {
    steps.close();
    await pool.close();
  }
}
