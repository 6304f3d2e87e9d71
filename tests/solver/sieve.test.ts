import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PartTable, type Group } from '../../src/solver/search/part-table.js';
import { Sieve } from '../../src/solver/search/sieve.js';
import { toWordSet } from '../../src/solver/word-set.js';
import { wordOf } from './support.js';

const GUESSES = 90;

function tableOf(candidates: number, alphabet: string, length: number): PartTable {
  const words = (count: number): string[] => [
    ...new Set(fc.sample(wordOf(alphabet, length), { numRuns: count, unbiased: true })),
  ];
  return new PartTable(toWordSet(words(candidates), length), toWordSet(words(GUESSES), length), 'standard');
}

function passing(sieve: Sieve, group: Group, allowed: Int32Array, end: number, toBeat: number): number[] {
  const guesses: number[] = [];
  sieve.focusOn(group, allowed);
  for (let guess = sieve.next(0, end, toBeat); guess < end; guess = sieve.next(guess + 1, end, toBeat))
    guesses.push(guess);
  return guesses;
}

test('the sieve passes every allowed guess that scores high enough, and is exact up to 224 parts', () => {
  // The last table has guesses with more parts than a byte can count. The sieves take turns with the one kernel.
  const tables = [tableOf(28, 'abcdef', 5), tableOf(200, 'abcdefghij', 5), tableOf(700, 'abcdefgh', 8)];
  const cases = tables.map((table) => ({ table, sieve: new Sieve(table) }));
  const anyCase = fc.constantFrom(...cases).chain(({ table, sieve }) =>
    fc.record({
      group: fc.subarray([...Array(table.candidates).keys()], { minLength: 1 }),
      allowed: fc.int32Array({ minLength: 3, maxLength: 3 }),
      pivot: fc.nat(table.guesses.words.length - 1),
      subject: fc.constant(() => ({ table, sieve })),
    }),
  );
  fc.assert(
    fc.property(anyCase, ({ group, allowed, pivot, subject }) => {
      const { table, sieve } = subject();
      const toBeat = table.scoreOf(group, pivot) - 1;
      const passed = passing(sieve, group, allowed, table.guesses.words.length, toBeat);
      const legal = [...table.guesses.words.keys()].filter((guess) => (allowed[guess >> 5]! >> guess) & 1);
      const enough = legal.filter((guess) => table.scoreOf(group, guess) > toBeat);
      expect(passed).toEqual(expect.arrayContaining(enough));
      expect(table.candidates < 224 ? enough : legal).toEqual(expect.arrayContaining(passed));
    }),
    { numRuns: 200 },
  );
  expect(tables[2]?.guessesAbove(255)).toBeGreaterThan(0);
});
