import { onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../../src/config.js';
import { openForTest } from './databases.js';

/** Holds, from another connection, the lock that actions in a server need. Resolves to how to let go. */
export async function holdLock(location: DatabaseLocation, serverId: string) {
  const database = await openForTest(location);
  const finish = await new Promise<() => void>((locked) => {
    const holding = database.transaction((tx) => tx.lock(serverId).then(() => new Promise<void>((end) => locked(end))));
    // Some tests cut this connection along with the bot's.
    holding.catch(() => {});
  });
  onTestFinished(finish);
  return finish;
}
