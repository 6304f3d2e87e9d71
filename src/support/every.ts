import { setTimeout as sleep } from 'node:timers/promises';

/** Runs `work` now, and again a pause after each time, until the signal. */
export async function every(pauseMs: number, signal: AbortSignal, work: () => Promise<unknown>): Promise<void> {
  while (!signal.aborted) {
    await work();
    await sleep(pauseMs, null, { signal, ref: false }).catch(() => undefined);
  }
}
