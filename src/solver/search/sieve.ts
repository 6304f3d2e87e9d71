import type { Group, PartTable } from './part-table.js';
import { compileSieve, startKernel } from './sieve-kernel.js';

const CACHE_LINE = 64;
const INTEGER = Int32Array.BYTES_PER_ELEMENT;
// These two mirror sieve.wat: the number that all parts too late for a pass share, and the score at which its bytes stop.
const LATER_PART = 224;
const FULL_SCORE = 255;
// This is enough memory for any analysis. Pages that are never written take no memory.
const FIRST_MEMORY_SIZE = 16 * 1024 * 1024;

const module = await compileSieve();
// All sieves share one kernel, which holds the table of whichever used it last.
let kernel = startKernel(module, FIRST_MEMORY_SIZE);
let loadedTable: PartTable | undefined;

/** Rules out, 16 at a time, guesses that score too low for a group. Some that pass may score too low as well. */
export class Sieve {
  readonly #table: PartTable;
  readonly #allowedAt: number;
  readonly #rowsAt: number;
  readonly #stride: number;
  #rowsEnd = 0;

  constructor(table: PartTable) {
    this.#table = table;
    // A row takes an odd number of cache lines, so that rows do not compete for the same few places in the cache.
    this.#stride = (Math.ceil(table.guesses.words.length / CACHE_LINE) | 1) * CACHE_LINE;
    this.#allowedAt = table.candidates * INTEGER;
    this.#rowsAt = Math.ceil((this.#allowedAt + this.#stride) / CACHE_LINE) * CACHE_LINE;
  }

  /** Sets the group to split, and the guesses to consider: a bit each. */
  focusOn(group: Group, allowed: Int32Array): void {
    if (loadedTable !== this.#table) this.#load();
    const { integers } = kernel;
    for (let at = 0; at < group.length; at++) integers[at] = this.#rowsAt + group[at]! * this.#stride;
    integers.set(allowed, this.#allowedAt / INTEGER);
    this.#rowsEnd = group.length * INTEGER;
  }

  /** The first guess from `from` on that may score above `toBeat`. If there is none before `end`, returns `end` or more. */
  next(from: number, end: number, toBeat: number): number {
    if (from >= end) return end;
    return kernel.next(this.#rowsEnd, this.#allowedAt, from, end, Math.min(toBeat, FULL_SCORE - 1));
  }

  #load(): void {
    const table = this.#table;
    const stride = this.#stride;
    const size = this.#rowsAt + table.candidates * stride;
    if (size > kernel.bytes.length) kernel = startKernel(module, size);

    const { bytes } = kernel;
    for (let guess = 0; guess < table.guesses.words.length; guess++) {
      const parts = table.partsUnder(guess);
      for (let candidate = 0, at = this.#rowsAt + guess; candidate < parts.length; candidate++, at += stride) {
        bytes[at] = Math.min(parts[candidate]!, LATER_PART);
      }
    }
    loadedTable = table;
  }
}
