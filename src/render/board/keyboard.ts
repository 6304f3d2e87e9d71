import type { Alphabet } from '../../game/alphabet.js';
import type { Mark } from '../../game/feedback.js';
import { lettersOf } from '../../game/letters.js';
import type { Board, GameView } from '../../game/view.js';
import type { Key } from '../pictures/board.js';

const WORTH: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The best mark that each guessed letter has had. */
function bestMarks({ rows }: Board, alphabet: Alphabet): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const { word, marks } of rows) {
    for (const [at, letter] of lettersOf(alphabet.key(word ?? '')).entries()) {
      const mark = marks[at] ?? 'absent';
      if (WORTH[mark] >= WORTH[best.get(letter) ?? 'absent']) best.set(letter, mark);
    }
  }
  return best;
}

/** Empty for a game that is being played in another script than its language's. */
export function untriedLetters({ guesses, alphabet }: GameView): string[] {
  const guessed = alphabet.key(guesses.map(({ word }) => word ?? '').join(''));
  const untried = alphabet.letters.filter((letter) => !guessed.includes(letter));
  return untried.length === alphabet.letters.length && guessed !== '' ? [] : untried;
}

/** A keyboard is for choosing the next guess, so a finished game has none. */
export function keyboardOf({ boards, alphabet, over }: GameView): Key[][] {
  const { letters, keyboard } = alphabet;
  const best = boards.map((board) => (board.isFound ? null : bestMarks(board, alphabet)));
  const isInOtherScript = best.some((marks) => marks?.size && !letters.some((letter) => marks.has(letter)));
  if (over || isInOtherScript) return [];
  return keyboard.map((row) => row.map((letter) => ({ letter, marks: best.map((marks) => marks?.get(letter)) })));
}
