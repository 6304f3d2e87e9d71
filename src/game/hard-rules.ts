import { markLetters } from './feedback.js';
import { lettersOf, numOccur } from './letters.js';

export type HardRuleBreach =
  { code: 'hard-position'; letter: string; position: number } | { code: 'hard-count'; letter: string; times: number };

/** The first hint from `earlier` guesses that `guess` fails to use, if any. */
export function findHardRuleBreach(guess: string, earlier: readonly string[], word: string): HardRuleBreach | null {
  const guessed = lettersOf(guess);
  const hidden = lettersOf(word);
  // The latest guess reveals the most, so its demands are the ones to name.
  for (const letters of earlier.map(lettersOf).reverse()) {
    const marks = markLetters(letters, hidden, 'standard');
    for (const [at, letter] of letters.entries()) {
      if (marks[at] === 'correct' && guessed[at] !== letter) return { code: 'hard-position', letter, position: at + 1 };
    }
    const revealed = letters.filter((_, at) => marks[at] !== 'absent');
    for (const letter of revealed) {
      const times = numOccur(letter, revealed);
      if (numOccur(letter, guessed) < times) return { code: 'hard-count', letter, times };
    }
  }
  return null;
}
