import type { Rule } from '../game/feedback.js';
import { confirmableFacts, factLimit, factOf } from './facts.js';
import type { WordSet } from './word-set.js';

const BIT_FIELD = 4;
const BIT_MASK = (1 << BIT_FIELD) - 1;

/** For each fact, the guesses that ask it and the bit they give it: `entries` from `starts[fact]` to the next start. */
function indexAskers(guesses: WordSet): { starts: Int32Array; entries: Int32Array } {
  const [count, bits] = [guesses.words.length, 2 * guesses.length];
  const starts = new Int32Array(factLimit() + 1);
  for (let guess = 0; guess < count; guess++) {
    for (let bit = 0; bit < bits; bit++) starts[factOf(guesses, guess, bit)]!++;
  }
  for (let fact = 1; fact < starts.length; fact++) starts[fact]! += starts[fact - 1]!;

  const entries = new Int32Array(count * bits);
  for (let guess = count - 1; guess >= 0; guess--) {
    for (let bit = 0; bit < bits; bit++) entries[--starts[factOf(guesses, guess, bit)]!] = (guess << BIT_FIELD) | bit;
  }
  return { starts, entries };
}

/** Every pattern, with a row for each answer and a column for each guess. Only bits that are set cost any time. */
export function buildPatternTable(answers: WordSet, guesses: WordSet, rule: Rule): Uint16Array {
  const { starts, entries } = indexAskers(guesses);
  const width = guesses.words.length;
  const table = new Uint16Array(answers.words.length * width);
  for (let answer = 0; answer < answers.words.length; answer++) {
    const row = answer * width;
    for (const fact of confirmableFacts(answers, answer, rule)) {
      for (let at = starts[fact]!, end = starts[fact + 1]!; at < end; at++) {
        const entry = entries[at]!;
        table[row + (entry >> BIT_FIELD)]! |= 1 << (entry & BIT_MASK);
      }
    }
  }
  return table;
}
