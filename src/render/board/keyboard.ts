import type { Alphabet } from '../../game/alphabet.js';
import type { Mark } from '../../game/feedback.js';
import { lettersOf } from '../../game/letters.js';
import type { Board, GameView } from '../../game/view.js';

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
export function keyboardOf(game: GameView, board: Board): { letter: string; mark?: Mark }[][] {
  const { letters, keyboard } = game.alphabet;
  const marks = bestMarks(board, game.alphabet);
  if (game.over || (marks.size > 0 && !letters.some((letter) => marks.has(letter)))) return [];
  return keyboard.map((row) => row.map((letter) => ({ letter, mark: marks.get(letter) })));
}
