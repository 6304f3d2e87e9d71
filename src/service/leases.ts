// Leases on what only one process at a time may do. None is ever handed back, so a process that dies holds up nobody.
import { findLease, saveLease } from '../storage/queries/bookkeeping.js';
import type { Context } from './context.js';

/** A lease that is booked further ahead than this many of its lengths was booked by a clock that was wrong. */
const LONGEST_QUEUE = 100;

async function findWait({ tx, now }: Context, name: string, lengthMs: number): Promise<number> {
  const [, lease] = await Promise.all([tx.lock(`lease:${name}`), findLease(tx, { name })]);
  const wait = (lease?.freeAt ?? now) - now;
  return wait > 0 && wait <= LONGEST_QUEUE * lengthMs ? wait : 0;
}

/** Books the next free lease, and returns how long it is until then. */
export async function reserveLease(context: Context, name: string, lengthMs: number): Promise<number> {
  const wait = await findWait(context, name, lengthMs);
  saveLease(context.tx, { name, freeAt: context.now + wait + lengthMs });
  return wait;
}

/** Takes a lease that starts now, unless one is under way. */
export async function takeLease(context: Context, name: string, lengthMs: number): Promise<boolean> {
  if ((await findWait(context, name, lengthMs)) > 0) return false;
  saveLease(context.tx, { name, freeAt: context.now + lengthMs });
  return true;
}
