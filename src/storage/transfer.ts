import type { DatabaseLocation } from '../config.js';
import { Failure, messageOf } from '../failure.js';
import { copyDatabase, type CopyProgress } from './copy.js';
import { openDatabase, requireExisting } from './open.js';

/** Opens two databases, and copies the first into the second. Returns the number of rows. */
export async function transfer(from: DatabaseLocation, to: DatabaseLocation, progress: CopyProgress): Promise<number> {
  requireExisting(from);
  const source = await openDatabase(from);
  try {
    const target = await openDatabase(to);
    return await copyDatabase(source, target, progress).finally(() => target.close());
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`The copy failed and was undone: ${messageOf(error)}.`);
  } finally {
    await source.close();
  }
}
