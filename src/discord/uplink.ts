import { isPicture, type Message } from '../render/message.js';

const PATIENCE_MS = 15_000;
/** 20 kB a second, at which the largest attachment still arrives while its token lasts. */
const SLOWEST_BYTES_A_MS = 20;

/** Ends a request that has taken longer than the message's files can explain. */
export function patienceFor({ files = [] }: Message): AbortSignal {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  return AbortSignal.timeout(PATIENCE_MS + Math.ceil(size / SLOWEST_BYTES_A_MS));
}

/** Knows whether the host's line to Discord is slow, from how long the latest picture took. */
export class Uplink {
  isSlow = false;
  readonly #slowMs: number;

  constructor(slowMs: number) {
    this.#slowMs = slowMs;
  }

  time<T>({ files }: Message, send: () => Promise<T>): Promise<T> {
    if (!files?.some(isPicture)) return send();
    const startedAt = performance.now();
    return send().finally(() => (this.isSlow = performance.now() - startedAt > this.#slowMs));
  }
}
