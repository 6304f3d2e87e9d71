import { createHash, randomInt } from 'node:crypto';
import type { WordPool } from '../game/adversary.js';
import { without } from './sorted-words.js';

/** Returns a whole number from 0 up to, but not including, `limit`. */
export type Chooser = (limit: number) => number;

export const chooseAtRandom: Chooser = (limit) => randomInt(limit);

/** Chooses by a hash, so that the same key always chooses alike and neighbouring keys have nothing in common. */
export function chooseByKey(key: string): Chooser {
  return (limit) => createHash('sha256').update(key).digest().readUIntBE(0, 6) % limit;
}

export function chooseBySeed(seed: number | bigint): Chooser {
  return chooseByKey(`seed:${seed.toString()}`);
}

export function pick(words: WordPool, choose: Chooser): string {
  const word = words.at(choose(words.length));
  if (word === undefined) throw new RangeError('There are no words to pick from.');
  return word;
}

/** Words of a sorted list that differ, as far as it allows. */
export function pickDifferent(words: WordPool, count: number, choose: Chooser): string[] {
  const picked: string[] = [];
  while (picked.length < count) picked.push(pick(without(words, picked) ?? words, choose));
  return picked;
}
