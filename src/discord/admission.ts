// Discord voids an interaction that is not acknowledged within three seconds, and a command that was acted on but never
// answered is the worst outcome. So when commands come faster than the bot can act on them:
//
// 1. They wait in the `Limiter`, which starts a few in each iteration of the event loop.
// 2. As each one starts, `decide` chooses from its age and the length of the queue. Deferring costs a fraction of
//    answering, so a long queue is cleared by deferring.
// 3. Deferred commands are acted on when the queue is empty. There can be at most MAX_BACKLOG of them.

export const DEADLINE_MS = 3000;
/** Each needs a connection to Discord, so this many divided by Discord's latency is the most commands a second. */
export const MAX_UNACKNOWLEDGED = 1024;
/** A few seconds' work, which is how long the bot stays behind after a burst has ended. */
export const MAX_BACKLOG = 10_000;
/** Leaves half a second for an acknowledgement to reach Discord. */
const SHED_AFTER_MS = DEADLINE_MS - 500;
/** Between two batches, timers fire and connections that have had their response are free for the next. */
const BATCH_SIZE = 64;

export interface Load {
  /** How long ago Discord sent this command. */
  ageMs: number;
  /** How many commands wait behind it in the limiter. */
  queued: number;
  /** How many commands have been accepted, and not yet acted on to the end. */
  backlog: number;
  /** False for forms and suggestions, which Discord does not let a bot defer. */
  canDefer: boolean;
}

/**
 * - `run`: act now, and defer only if that takes long.
 * - `defer`: acknowledge first, and act only if Discord accepts that.
 * - `busy`: tell the member that nothing was done.
 * - `shed`: drop it unanswered, to spend the time on commands that can still meet their deadline.
 */
export type Decision = 'run' | 'defer' | 'busy' | 'shed';

export function decide({ ageMs, queued, backlog, canDefer }: Load, deferAfterMs: number): Decision {
  const isQueueLong = queued >= MAX_UNACKNOWLEDGED;
  if (isQueueLong && ageMs >= SHED_AFTER_MS) return 'shed';
  if (!canDefer) return 'run';
  if (backlog >= MAX_BACKLOG) return 'busy';
  return isQueueLong || ageMs >= deferAfterMs ? 'defer' : 'run';
}

/** Starts waiting work in batches. Commands that still need acknowledging go before all other work. */
export class Limiter {
  readonly #commands: (() => void)[] = [];
  readonly #background: (() => void)[] = [];
  #unacknowledged = 0;
  #isScheduled = false;
  #hasNewCommands = false;

  get queued(): number {
    return this.#commands.length;
  }

  get isOverloaded(): boolean {
    return this.#unacknowledged + this.#commands.length + this.#background.length > MAX_UNACKNOWLEDGED;
  }

  /** Resolves when a command may start. The caller must `release` once it has been acknowledged or given up. */
  acquire(): Promise<void> {
    this.#hasNewCommands = true;
    return this.#join(this.#commands);
  }

  release(): void {
    this.#unacknowledged -= 1;
    this.#schedule();
  }

  /** Resolves when no command is waiting. While some are, one caller goes ahead with each batch, so none starves. */
  whenIdle(): Promise<void> {
    return this.#join(this.#background);
  }

  #join(queue: (() => void)[]): Promise<void> {
    return new Promise((start) => {
      queue.push(start);
      this.#schedule();
    });
  }

  #schedule(): void {
    const canStartCommand = this.#commands.length > 0 && this.#unacknowledged < MAX_UNACKNOWLEDGED;
    if (this.#isScheduled || !(canStartCommand || this.#background.length > 0)) return;
    this.#isScheduled = true;
    setImmediate(() => this.#startBatch());
  }

  #startBatch(): void {
    // Node accepts one connection in each iteration, so over HTTP a batch that started at once would hold one command,
    // and each command would pay for a commit of its own. So a batch waits until it is full or stops growing.
    const isGrowing = this.#hasNewCommands && this.#commands.length < BATCH_SIZE;
    this.#isScheduled = false;
    this.#hasNewCommands = false;
    if (isGrowing) {
      this.#schedule();
      return;
    }
    const commands = this.#commands.splice(0, Math.min(BATCH_SIZE, MAX_UNACKNOWLEDGED - this.#unacknowledged));
    const background = this.#background.splice(0, this.#commands.length > 0 ? 1 : BATCH_SIZE);
    this.#unacknowledged += commands.length;
    for (const start of [...commands, ...background]) start();
    this.#schedule();
  }
}

/** The estimate may rise by a millisecond a second, so that it follows a clock that was set forward. */
const CLOCK_DRIFT = 0.001;

/**
 * Tells how long an interaction took to arrive, though the host's clock may differ from Discord's by any amount. It takes
 * the quickest delivery so far to have been instant, and measures the others against that.
 */
export class DeliveryDelay {
  readonly #clock: () => number;
  #clockOffset = Infinity;
  #measuredAt = 0;

  constructor(clock: () => number) {
    this.#clock = clock;
  }

  of(sentAt: number): number {
    const now = this.#clock();
    this.#clockOffset = Math.min(this.#clockOffset + CLOCK_DRIFT * Math.max(now - this.#measuredAt, 0), now - sentAt);
    this.#measuredAt = now;
    return now - sentAt - this.#clockOffset;
  }

  reset(): void {
    this.#clockOffset = Infinity;
  }
}

export const MEMBER_BURST = 40;
export const COMMANDS_PER_SECOND = 2;

const INTERVAL_MS = 1000 / COMMANDS_PER_SECOND;
const REFILL_MS = MEMBER_BURST * INTERVAL_MS;

/** A token bucket for each member, kept as the instant at which it will be full again. */
export class MemberRateLimit {
  readonly #fullAt = new Map<string, number>();
  #sweptAt = 0;

  /** Whether the member may run a command at `now`, a monotonic time in milliseconds. */
  allows(memberId: string, now: number): boolean {
    if (now - this.#sweptAt > REFILL_MS) {
      for (const [id, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(id);
      this.#sweptAt = now;
    }
    const owed = Math.max((this.#fullAt.get(memberId) ?? now) - now, 0) + INTERVAL_MS;
    if (owed > REFILL_MS) return false;
    this.#fullAt.set(memberId, now + owed);
    return true;
  }
}
