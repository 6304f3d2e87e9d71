import { openWorkerPool, type WorkerPool } from '../../threads/worker-pool.js';
import { MAX_ALT_TEXT, type Attachment } from '../message.js';
import type { Surface } from '../surface.js';
import type { Picture } from './painter-worker.js';

/** A queue of this length is drawn in well under a second. */
export const MAX_WAITING = 32;
const IDLE_MS = 10 * 60_000;
const STUCK_MS = 10_000;

/** One thread serves the process. It starts with the first picture, and does not keep the process alive. */
let pool: Promise<WorkerPool<Picture, Uint8Array | null>> | undefined;
let waiting = 0;

/** A PNG, drawn off the main thread. Null if it cannot be drawn, or if too many wait, since text beats a late reply. */
export async function paint(picture: Picture): Promise<Buffer | null> {
  if (waiting >= MAX_WAITING) return null;
  waiting += 1;
  try {
    pool ??= openWorkerPool('render/pictures/painter-worker', { maxThreads: 1, idleTimeout: IDLE_MS });
    const bytes = await (await pool).run(picture, AbortSignal.timeout(STUCK_MS));
    return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  } finally {
    waiting -= 1;
  }
}

/** A picture as a message's file, named after its kind. Null if none comes, and the message is then to go as text. */
export async function attach(surface: Surface, picture: Picture, altText: string): Promise<Attachment | null> {
  try {
    const bytes = await paint(picture);
    return bytes && { name: `${Object.keys(picture).join()}.png`, bytes, altText: altText.slice(0, MAX_ALT_TEXT) };
  } catch (error) {
    surface.report(error);
    return null;
  }
}
