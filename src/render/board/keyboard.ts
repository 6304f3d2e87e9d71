import type { Mark } from '../../game/feedback.js';
import { lettersOf } from '../../game/letters.js';
import type { GameView } from '../../game/view.js';

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map(lettersOf);
const ALPHABET = QWERTY.flat().sort();
const WORTH: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The best mark that each guessed letter has had. */
function bestMarks({ rows }: GameView): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const { word, marks } of rows) {
    for (const [at, letter] of lettersOf(word ?? '').entries()) {
      const mark = marks[at] ?? 'absent';
      if (WORTH[mark] >= WORTH[best.get(letter) ?? 'absent']) best.set(letter, mark);
    }
  }
  return best;
}

/** Empty for a game that is being played in another alphabet. */
export function untriedLetters({ rows }: GameView): string[] {
  const guessed = rows.map(({ word }) => word ?? '').join('');
  const untried = ALPHABET.filter((letter) => !guessed.includes(letter));
  return untried.length === ALPHABET.length && guessed !== '' ? [] : untried;
}

/** A keyboard is for choosing the next guess, so a finished game has none. */
export function keyboardOf(game: GameView): { letter: string; mark?: Mark }[][] {
  const marks = bestMarks(game);
  if (game.over || (marks.size > 0 && !ALPHABET.some((letter) => marks.has(letter)))) return [];
  return QWERTY.map((letters) => letters.map((letter) => ({ letter, mark: marks.get(letter) })));
}
