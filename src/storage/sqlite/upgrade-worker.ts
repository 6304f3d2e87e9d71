import type { MessagePort } from 'node:worker_threads';
import { Failure } from '../../support/failure.js';
import { openDatabase } from '../open.js';

export interface UpgradeTask {
  path: string;
  /** Gets each sentence of progress. */
  port: MessagePort;
}

/** Resolves to a Failure's message, since its class would not survive the way to the main thread. */
export default async function upgrade({ path, port }: UpgradeTask): Promise<string | null> {
  try {
    const database = await openDatabase({ dialect: 'sqlite', path }, { progress: (step) => port.postMessage(step) });
    await database.close();
    return null;
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  }
}
