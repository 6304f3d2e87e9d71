import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import { Failure } from '../failure.js';
import { identify } from './identify.js';
import { REJECTED_TOKEN } from './rest.js';

const SECOND_LOOK_MS = 2000;

/** After a 401, tells a token that has been reset from a passing fault. Going on with the first would earn a ban. */
export function watchToken(rest: () => REST, fatal: (failure: Failure) => void): () => void {
  let isChecking = false;
  async function check(): Promise<void> {
    isChecking = true;
    await sleep(SECOND_LOOK_MS, null, { ref: false });
    await identify(rest()).catch((error: unknown) => {
      if (error instanceof Failure && error.message === REJECTED_TOKEN) fatal(error);
    });
    isChecking = false;
  }
  return () => void (isChecking || check());
}
