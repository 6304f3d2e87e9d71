import type { Job, Turn } from '../database.js';

interface Waiting extends Job {
  part: Turn['part'];
}

/** The jobs of one key in a batch. Waves run one after another, and the jobs of a wave side by side. */
export interface Lane {
  key: string;
  waves: Job[][];
}

const MAX_BATCH = 128;
/** Each wave costs round trips, for which the rest of its batch waits. */
const MAX_WAVES = 4;

/** Takes jobs from the front of a line for as long as they keep to different parts. */
function takeWave(line: Waiting[], limit: number): Job[] {
  const parts = new Set<string>();
  for (const { part } of line) {
    if (part === undefined || parts.has(part) || parts.size === limit) break;
    parts.add(part);
  }
  return line.splice(0, Math.max(parts.size, 1));
}

/** A lane's earlier jobs and its later ones. */
export function halve({ key, waves }: Lane): Lane[] {
  const jobs = waves.flat();
  const middle = Math.ceil(jobs.length / 2);
  return [jobs.slice(0, middle), jobs.slice(middle)].map((half) => ({
    key,
    waves: waves.map((wave) => wave.filter((job) => half.includes(job))),
  }));
}

/** A line of waiting jobs for each key. A key is in one batch at a time, which keeps its jobs in order. */
export class Lines {
  readonly #lines = new Map<string, Waiting[]>();
  readonly #taken = new Set<string>();

  add(job: Job, { key, part }: Turn): void {
    const line = this.#lines.get(key);
    if (line) line.push({ ...job, part });
    else this.#lines.set(key, [{ ...job, part }]);
  }

  /** The next batch, which may be empty. Each of its keys must be released. */
  take(): Lane[] {
    const lanes: Lane[] = [];
    let room = MAX_BATCH;
    for (const [key, line] of this.#lines) {
      if (room === 0) break;
      if (this.#taken.has(key)) continue;
      const waves: Job[][] = [];
      while (line.length > 0 && room > 0 && waves.length < MAX_WAVES) {
        const wave = takeWave(line, room);
        waves.push(wave);
        room -= wave.length;
      }
      lanes.push({ key, waves });
      this.#taken.add(key);
      // What is left of a long line goes behind the other keys.
      this.#lines.delete(key);
      if (line.length > 0) this.#lines.set(key, line);
    }
    return lanes;
  }

  release(key: string): void {
    this.#taken.delete(key);
  }

  /** Fails the jobs that have waited past their deadlines. */
  expire(now: number): void {
    for (const [key, line] of this.#lines) {
      while (line[0] && line[0].deadline <= now) line.shift()?.reject(new Error('Timed out in the line for a lock.'));
      if (line.length === 0) this.#lines.delete(key);
    }
  }
}
