// For what only one process at a time may do. A turn is never handed back, so a process that dies holds up nobody.
import { findTurn, saveTurn } from '../storage/queries/turns.js';
import type { Context } from './context.js';

/** A wait of more turns than this comes from a clock that was wrong. */
const LONGEST_LINE = 100;

async function findWait({ tx, now }: Context, name: string, lengthMs: number): Promise<number> {
  const [, turn] = await Promise.all([tx.lock(`turn:${name}`), findTurn(tx, { name })]);
  const wait = (turn?.freeAt ?? now) - now;
  return wait > 0 && wait <= LONGEST_LINE * lengthMs ? wait : 0;
}

/** Books the next free turn, and returns how long it is until then. */
export async function bookTurn(context: Context, name: string, lengthMs: number): Promise<number> {
  const wait = await findWait(context, name, lengthMs);
  saveTurn(context.tx, { name, freeAt: context.now + wait + lengthMs });
  return wait;
}

/** Takes a turn that starts now, unless one is under way. */
export async function takeTurn(context: Context, name: string, lengthMs: number): Promise<boolean> {
  if ((await findWait(context, name, lengthMs)) > 0) return false;
  saveTurn(context.tx, { name, freeAt: context.now + lengthMs });
  return true;
}
