import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreGuess } from '../../src/game/feedback.js';
import { checkGuess } from '../../src/game/guess.js';
import { analyzeGame } from '../../src/solver/coach/analyze-game.js';
import { Vocabularies } from '../../src/solver/vocabulary.js';
import { groupBy } from '../../src/support/group-by.js';
import { BUNDLED_WORD_FILES, alphabet, isBlocked, isFamiliar } from '../support/english.js';

test('a lesson names a legal word that is familiar unless it says so, and its reason is true', () => {
  const vocabularies = new Vocabularies(BUNDLED_WORD_FILES);
  const { words } = vocabularies.of(5).answers;
  const marks = (guess, word) => scoreGuess(guess, word).join();
  const reasons = new Set();
  const property = fc.property(
    fc.infiniteStream(fc.noBias(fc.constantFrom(...words))),
    fc.constantFrom('standard', 'hard'),
    (stream, rules) => {
      const [answer, guesses] = [stream.next().value, []];
      const isLegal = (guess, earlier) =>
        !checkGuess(guess, { alphabet, word: answer, rules, guesses: earlier, dictionary: null });
      while (guesses.length < 3 && !guesses.includes(answer)) {
        const guess = stream.next().value;
        if (isLegal(guess, guesses)) guesses.push(guess);
      }
      for (const [turn, { guess, lesson }] of analyzeGame({ answer, guesses, rules }, vocabularies, {
        effort: { exact: 2e7, narrow: 2e7 },
      }).turns.entries()) {
        if (!lesson) continue;
        const earlier = guesses.slice(0, turn);
        const fits = (word) => earlier.every((each) => marks(each, word) === marks(each, answer));
        reasons.add(lesson.why);
        expect([isFamiliar(lesson.word), isBlocked(lesson.word), isLegal(lesson.word, earlier)]).toEqual([
          lesson.why !== 'rare',
          false,
          true,
        ]);
        if (lesson.why === 'might-win') expect([fits(lesson.word), fits(guess)]).toEqual([true, false]);
        const possible = words.filter(fits);
        const left = (word) =>
          [...groupBy(possible, (each) => marks(word, each))].reduce(
            (sum, [, part]) => sum + (part.includes(word) ? 0 : part.length ** 2),
            0,
          );
        if (lesson.why === 'leaves-fewer')
          expect(100 * (1 - left(lesson.word) / left(guess)) + 1e-9).toBeGreaterThanOrEqual(lesson.percent);
        if (lesson.why !== 'tells-apart') continue;
        const distinct = (word) => new Set(possible.map((each) => marks(word, each))).size;
        expect([distinct(lesson.word), lesson.words]).toEqual([possible.length, possible.length]);
        expect(distinct(guess)).toBeLessThan(possible.length);
      }
    },
  );
  fc.assert(property, { numRuns: 25, endOnFailure: true });
  expect([...reasons]).toEqual(expect.arrayContaining(['tells-apart', 'might-win', 'leaves-fewer']));
});
