import type { QueuedWork } from '../work.js';

/** The work of one key in a batch. Its stages run one after another, and the work within a stage runs concurrently. */
export interface Group {
  key: string;
  stages: QueuedWork[][];
}

const MAX_BATCH = 128;
/** Each stage costs round trips, for which the rest of its batch waits. */
const MAX_STAGES = 4;

/** Takes work from the front of a queue for as long as it keeps to different parts. Work with no part goes alone. */
function takeStage(queue: QueuedWork[], limit: number): QueuedWork[] {
  const parts = new Set<string>();
  for (const { ordering } of queue) {
    if (ordering?.part === undefined || parts.has(ordering.part) || parts.size === limit) break;
    parts.add(ordering.part);
  }
  return queue.splice(0, Math.max(parts.size, 1));
}

/** Splits a group into its earlier work and its later work. */
export function halve({ key, stages }: Group): Group[] {
  const all = stages.flat();
  const middle = Math.ceil(all.length / 2);
  return [all.slice(0, middle), all.slice(middle)].map((half) => ({
    key,
    stages: stages.map((stage) => stage.filter((queued) => half.includes(queued))),
  }));
}

/** A queue of work for each key. A key is in one batch at a time, which keeps its work in order. */
export class KeyedQueue {
  readonly #queues = new Map<string, QueuedWork[]>();
  readonly #busyKeys = new Set<string>();

  add(key: string, queued: QueuedWork): void {
    const queue = this.#queues.get(key);
    if (queue) queue.push(queued);
    else this.#queues.set(key, [queued]);
  }

  /** The next batch, which may be empty. Its keys are busy until they are released. */
  takeBatch(): Group[] {
    const batch: Group[] = [];
    let room = MAX_BATCH;
    for (const [key, queue] of this.#queues) {
      if (room === 0) break;
      while (queue[0]?.hasTimedOut) queue.shift();
      if (this.#busyKeys.has(key)) continue;
      const stages: QueuedWork[][] = [];
      while (queue.length > 0 && room > 0 && stages.length < MAX_STAGES) {
        const stage = takeStage(queue, room);
        stages.push(stage);
        room -= stage.length;
      }
      // What is left of a long queue goes behind the other keys.
      this.#queues.delete(key);
      if (queue.length > 0) this.#queues.set(key, queue);
      if (stages.length === 0) continue;
      batch.push({ key, stages });
      this.#busyKeys.add(key);
    }
    return batch;
  }

  release(key: string): void {
    this.#busyKeys.delete(key);
  }
}
