import type { DatabaseLocation } from '../../config.js';
import { Failure, messageOf } from '../../support/failure.js';
import { describeLocation, openDatabase, requireExisting } from '../open.js';
import { copyDatabase, type CopyProgress } from './copy.js';
import { readFormat } from './read-format.js';

/** Opens two databases, and copies the first into the second. Returns the number of rows. */
export async function transfer(from: DatabaseLocation, to: DatabaseLocation, progress: CopyProgress): Promise<number> {
  requireExisting(from);
  // A bot may be running on the source, so it must not be migrated here.
  const { version, current } = await readFormat(from);
  if (version === 0) throw new Failure(`The database ${describeLocation(from)} holds nothing of the bot's.`);
  if (!current)
    throw new Failure(`The database has the older format ${version}. Use the version of wordle-bot that runs on it.`);

  const source = await openDatabase(from);
  try {
    const target = await openDatabase(to);
    return await copyDatabase(source, target, progress).finally(() => target.close());
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(`The copy failed and was undone: ${messageOf(error)}.`, { cause: error });
  } finally {
    await source.close();
  }
}
