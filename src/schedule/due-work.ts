export interface DueWork<Item> {
  listDue(limit: number): Promise<Item[]>;
  keyOf(item: Item): string;
  /** When it succeeds, the item is no longer due, or is due for something else. */
  work(item: Item): Promise<void>;
  atOnce: number;
  signal: AbortSignal;
  report(error: unknown): void;
}

const LOOK_AGAIN_MS = 2000;

/** Works until nothing is due. An item that stalls holds only its own place, and one that fails waits for the next call. */
export async function workThrough<Item>(due: DueWork<Item>): Promise<void> {
  const running = new Map<string, Promise<void>>();
  const failed = new Set<string>();
  let finished = 0;
  let wake = (): void => undefined;

  async function run(key: string, item: Item): Promise<void> {
    await due.work(item).catch((error: unknown) => {
      failed.add(key);
      due.report(error);
    });
    running.delete(key);
    finished += 1;
    wake();
  }

  try {
    while (!due.signal.aborted) {
      const finishedBefore = finished;
      const room = due.atOnce - running.size;
      for (const item of room > 0 ? await due.listDue(due.atOnce + failed.size) : []) {
        const key = due.keyOf(item);
        if (running.size < due.atOnce && !running.has(key) && !failed.has(key)) running.set(key, run(key, item));
      }
      // The list may be older than what has finished.
      if (finished !== finishedBefore) continue;
      if (running.size === 0) break;
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, LOOK_AGAIN_MS).unref();
      });
    }
  } finally {
    await Promise.all(running.values());
  }
}
