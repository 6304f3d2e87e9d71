import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dodge } from '../../src/game/adversary.js';
import { ruledOut, scoreGuess } from '../../src/game/feedback.js';
import { checkGuess, describeGuessProblem } from '../../src/game/guess.js';
import { alphabet } from '../support/english.js';

// Few letters, so that repeats are the norm.
const wordOf = (length) =>
  fc.string({ unit: fc.constantFrom('a', 'b', 'c', 'é'), minLength: length, maxLength: length });
const wordsOfOneLength = (count) =>
  fc.integer({ min: 4, max: 8 }).chain((n) => fc.array(wordOf(n), { minLength: count, maxLength: count }));

/** The standard rule another way: letters are crossed out of the word as they are claimed. */
function scoreByCrossingOut(guess, word) {
  const unclaimed = [...word].filter((letter, at) => letter !== guess[at]);
  return [...guess].map((letter, at) => {
    if (letter === word[at]) return 'correct';
    if (!unclaimed.includes(letter)) return 'absent';
    unclaimed.splice(unclaimed.indexOf(letter), 1);
    return 'present';
  });
}

test('the standard rule agrees with a second scorer', () => {
  const agrees = ([guess, word]) => void expect(scoreGuess(guess, word)).toEqual(scoreByCrossingOut(guess, word));
  fc.assert(fc.property(wordsOfOneLength(2), agrees), { numRuns: 3000 });
});

test('case, padding and the way an accent is typed change nothing', () => {
  fc.assert(
    fc.property(wordsOfOneLength(2), ([guess, word]) => {
      expect(scoreGuess(` ${guess.toUpperCase().normalize('NFD')}\t`, word)).toEqual(scoreGuess(guess, word));
    }),
  );
});

test('a spare copy of a letter does not rule the letter out', () => {
  expect(ruledOut(['geese', 'stain'], 'theme')).toEqual(['a', 'g', 'i', 'n', 's']);
});

describe('hard rules', () => {
  const problemWith = (guess, guesses, word) => {
    const problem = checkGuess(guess, { alphabet, word, guesses, rules: 'hard', dictionary: null });
    return problem && describeGuessProblem(problem);
  };

  test.for([
    ['there', ['geese'], 'theme', null],
    ['shelf', ['geese'], 'theme', 'Hard rules: letter 5 must be E.'],
    ['hoard', ['heart'], 'harps', null],
    ['hello', ['heart'], 'harps', 'Hard rules: your guess must contain A.'],
    ['heart', ['heart'], 'harps', null],
    ['blots', ['sells'], 'bless', 'Hard rules: your guess must contain S 2 times.'],
  ])('%s after %s against %s: %s', ([guess, guesses, word, message]) => {
    expect(problemWith(guess, guesses, word)).toBe(message);
  });

  test('the word itself is always allowed', () => {
    fc.assert(
      fc.property(
        wordsOfOneLength(4),
        ([word, ...guesses]) => void expect(problemWith(word, guesses, word)).toBeNull(),
      ),
    );
  });
});

test("the dictionary is checked after the shape and before hard rules, and holds the game's own word", () => {
  const position = { alphabet, word: 'zzyzx', guesses: ['zebra'], rules: 'hard', dictionary: new Set(['stain']) };
  const codes = ['abc', 'abcd?', 'abcde', 'stain', 'zzyzx'].map((guess) => checkGuess(guess, position)?.code);
  expect(codes).toEqual(['wrong-length', 'not-letters', 'not-in-dictionary', 'hard-position', undefined]);
});

describe('the adversary', () => {
  test('keeps a largest group, and never contradicts an earlier hint', () => {
    fc.assert(
      fc.property(wordsOfOneLength(30), fc.constantFrom('standard', 'simple'), (words, rule) => {
        let fitting = [...new Set(words.slice(3))];
        const answers = fitting;
        let [word] = answers;
        for (const [turn, guess] of words.slice(0, 3).entries()) {
          word = dodge(guess, { word, guesses: words.slice(0, turn), rule }, answers);
          const groupOf = (one) =>
            fitting.filter((other) => `${scoreGuess(guess, other, rule)}` === `${scoreGuess(guess, one, rule)}`);
          expect(fitting).toContain(word);
          expect(groupOf(word)).toHaveLength(Math.max(...fitting.map((one) => groupOf(one).length)));
          fitting = groupOf(word);
        }
      }),
      { numRuns: 40 },
    );
  });

  test('concedes only when one word is left', () => {
    expect(dodge('light', { word: 'light', guesses: [], rule: 'standard' }, ['light', 'might'])).toBe('might');
    expect(dodge('might', { word: 'might', guesses: ['light'], rule: 'standard' }, ['light', 'might'])).toBe('might');
  });

  test('keeps its word when an edited list has nothing that fits', () => {
    expect(dodge('round', { word: 'might', guesses: ['light'], rule: 'standard' }, ['pearl'])).toBe('might');
  });
});
