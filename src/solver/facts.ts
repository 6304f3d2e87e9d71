// A word of n letters is 2n facts: n places ("the third letter is R") and n copies ("there is a second E").
// A guess asks which of its own facts the answer shares, and the reply, one bit a fact, is its pattern. Patterns say
// exactly what marks say, but need no claiming of letters, and hard rules become "keep every fact that was confirmed".
import type { Rule } from '../game/feedback.js';
import { codeLimit, CODES_PER_LETTER, type WordSet } from './word-set.js';

const COPY_BITS = CODES_PER_LETTER - 1;

/** One more than the highest fact of any word so far. */
function factLimit(): number {
  return 2 * codeLimit();
}

/** The fact behind one bit of a word's patterns. Places take the low bits, copies the high ones. */
export function factOf({ length, codes }: WordSet, word: number, bit: number): number {
  if (bit >= length) return 2 * codes[word * length + bit - length]!;
  return 2 * ((codes[word * length + bit]! & ~COPY_BITS) + bit) + 1;
}

/** The facts that feedback can confirm when a word is the answer. The simple rule never confirms a second copy. */
export function confirmableFacts(set: WordSet, word: number, rule: Rule): number[] {
  const facts: number[] = [];
  for (let at = 0; at < set.length; at++) {
    facts.push(factOf(set, word, at));
    if (isConfirmable(set.codes[word * set.length + at]!, rule)) facts.push(factOf(set, word, set.length + at));
  }
  return facts;
}

/** For each fact, how many of the answers would confirm it. */
export function countFacts(answers: WordSet, rule: Rule): Int32Array {
  const counts = new Int32Array(factLimit());
  for (let answer = 0; answer < answers.words.length; answer++) {
    for (const fact of confirmableFacts(answers, answer, rule)) counts[fact]!++;
  }
  return counts;
}

/** The pattern of one guess against each of the answers. */
export function patternsOf(guesses: WordSet, guess: number, answers: WordSet, rule: Rule): Uint16Array {
  const { length, codes } = answers;
  const bitOfFact = new Uint16Array(factLimit());
  for (let at = 0; at < length; at++) {
    bitOfFact[factOf(guesses, guess, at)] = 1 << at;
    const code = guesses.codes[guess * length + at]!;
    if (isConfirmable(code, rule)) bitOfFact[2 * code] = 1 << (length + at);
  }

  const patterns = new Uint16Array(answers.words.length);
  for (let answer = 0; answer < patterns.length; answer++) {
    let pattern = 0;
    for (let at = 0; at < length; at++) {
      pattern |= bitOfFact[factOf(answers, answer, at)]! | bitOfFact[2 * codes[answer * length + at]!]!;
    }
    patterns[answer] = pattern;
  }
  return patterns;
}

/** One more than the highest pattern. */
export function patternLimit(length: number): number {
  return 1 << (2 * length);
}

export function isWinningPattern(pattern: number, length: number): boolean {
  const places = (1 << length) - 1;
  return (pattern & places) === places;
}

function isConfirmable(code: number, rule: Rule): boolean {
  return rule === 'standard' || (code & COPY_BITS) === 0;
}
