import { isWin, notate, scoreGuess, type Notation } from '../game/feedback.js';
import { checkShape, describeGuessProblem } from '../game/guess.js';
import { DEFAULT_LENGTH } from '../game/rules.js';

export type Write = (text: string) => void;

export const writeToStdout: Write = (text) => {
  process.stdout.write(text);
};

/** True for five letters. Otherwise writes why not, and returns false. */
export function isValidGuess(guess: string, write: Write = writeToStdout): boolean {
  const problem = checkShape(guess, DEFAULT_LENGTH);
  if (problem) write(`${describeGuessProblem(problem)}\n`);
  return !problem;
}

/** Writes a guess's feedback in brackets, and returns whether it is the word. */
export function processGuess(guess: string, word: string, write: Write = writeToStdout): boolean {
  const marks = scoreGuess(guess, word);
  write(feedbackLine(notate(guess, marks, 'brackets'), 'brackets'));
  return isWin(marks);
}

export function feedbackLine(notated: string, notation: Notation): string {
  return `  ${notated}${notation === 'brackets' ? ' ' : ''}\n`;
}
