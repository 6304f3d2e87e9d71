import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dodge } from '../../src/game/adversary.js';
import { scoreGuess } from '../../src/game/feedback.js';
import { pick } from '../../src/words/pick.js';
import { holds, without } from '../../src/words/sorted-words.js';

const someWords = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'é', '𐐨'), minLength: 1, maxLength: 3 }));

/** Every word of five letters, which is too many to walk. It counts how many are looked at. */
function everyWord() {
  const spell = (index) => [...index.toString(26).padStart(5, '0')].map((digit) => 97 + parseInt(digit, 26));
  const pool = { length: 26 ** 5, reads: 0, at: (index) => ((pool.reads += 1), String.fromCharCode(...spell(index))) };
  return pool;
}

test('leaving words out gives what filtering would, so a seed keeps its word', () => {
  fc.assert(
    fc.property(someWords, someWords, someWords, (listed, first, second) => {
      const words = [...new Set(listed)].sort();
      const rest = without(without(words, first) ?? [], second) ?? [];
      expect(Array.from({ length: rest.length }, (_, index) => pick(rest, () => index))).toEqual(
        words.filter((word) => !first.includes(word) && !second.includes(word)),
      );
      expect(first.filter((word) => holds(words, word))).toEqual(first.filter((word) => words.includes(word)));
    }),
  );
});

test('a word is dealt from a huge list without walking it', () => {
  const words = everyWord();
  expect(pick(without(words, ['aaaaa', 'aaaac', 'edict']), () => 1)).toBe('aaaad');
  expect(words.reads).toBeLessThan(100);
});

test('the adversary looks at a bounded part of a huge list, and keeps to the marks that it gave', () => {
  const words = everyWord();
  const guesses = ['stain', 'light', 'round', 'plumb', 'wacky'];
  let word = 'edict';
  const marks = guesses.map((guess, turn) => {
    word = dodge(guess, { word, guesses: guesses.slice(0, turn), rule: 'standard' }, words);
    return scoreGuess(guess, word);
  });
  expect(guesses.map((guess) => scoreGuess(guess, word))).toEqual(marks);
  expect(words.reads).toBe(guesses.length * 2000);
});
