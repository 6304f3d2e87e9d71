import { setTimeout as sleep } from 'node:timers/promises';

/** An interaction that is not acknowledged by then is void. */
export const DEADLINE_MS = 3000;
/** Each has a connection to itself, so this many over Discord's latency is the most commands a second. */
export const UNACKNOWLEDGED_AT_ONCE = 1024;

/** Lets a clock that was stepped forward be forgotten, at a millisecond a second. */
const DRIFT = 0.001;
const RUSH = UNACKNOWLEDGED_AT_ONCE / 2;
const LULL_POLL_MS = 50;
const LONGEST_LULL_WAIT_MS = 2000;

/** Tells how long ago an interaction was sent, though the host's clock may be off from Discord's by any amount. */
export class Lateness {
  readonly #clock: () => number;
  /** The least that this clock has been ahead of an arriving interaction's: its error, plus the quickest delivery. */
  #lead = Infinity;
  #leadAt = 0;

  constructor(clock: () => number) {
    this.#clock = clock;
  }

  /** How much later than the promptest one an interaction is. */
  of(sentAt: number): number {
    const now = this.#clock();
    this.#lead = Math.min(this.#lead + DRIFT * Math.max(now - this.#leadAt, 0), now - sentAt);
    this.#leadAt = now;
    return now - sentAt - this.#lead;
  }

  /** For when Discord accepts what seemed too late. */
  forget(): void {
    this.#lead = Infinity;
  }
}

/** The line for being worked on. Those let in are few enough that each can be acknowledged the moment it has to be. */
export class Admission {
  readonly #line: (() => void)[] = [];
  #head = 0;
  #admitted = 0;
  #lull: Promise<void> | undefined;

  get waiting(): number {
    return this.#line.length - this.#head;
  }

  get isRushed(): boolean {
    return this.#admitted > RUSH;
  }

  /** Resolves once there is a place, which is then held until `acknowledged`. */
  async enter(acknowledged: Promise<void>): Promise<void> {
    if (this.#admitted < UNACKNOWLEDGED_AT_ONCE) this.#admitted += 1;
    else await new Promise<void>((admit) => this.#line.push(admit));
    void acknowledged.then(() => this.#passOn());
  }

  /** Resolves when there is no rush, or else within two seconds, so that other work is slowed but never starved. */
  lull(): Promise<void> {
    if (!this.isRushed) return Promise.resolve();
    return (this.#lull ??= this.#outwaitRush().finally(() => (this.#lull = undefined)));
  }

  async #outwaitRush(): Promise<void> {
    const until = performance.now() + LONGEST_LULL_WAIT_MS;
    while (this.isRushed && performance.now() < until) await sleep(LULL_POLL_MS);
  }

  #passOn(): void {
    const admit = this.#line[this.#head++];
    if (admit) admit();
    else this.#admitted -= 1;
    // Shifting a long array one entry at a time would take time in proportion to its length.
    if (2 * this.#head >= this.#line.length) {
      this.#line.splice(0, this.#head);
      this.#head = 0;
    }
  }
}
