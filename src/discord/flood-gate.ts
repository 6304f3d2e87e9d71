export const BURST = 40;
export const COMMANDS_PER_SECOND = 2;

const INTERVAL_MS = 1000 / COMMANDS_PER_SECOND;
const REFILL_MS = BURST * INTERVAL_MS;

/** A token bucket for each member, kept as the instant at which it will be full again. */
export class FloodGate {
  readonly #fullAt = new Map<string, number>();
  #sweptAt = 0;

  /** Whether the member may run a command at `now`, a monotonic time in milliseconds. */
  admit(memberId: string, now: number): boolean {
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
