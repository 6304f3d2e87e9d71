import { isWin, scoreGuess } from '../game/feedback.js';
import { checkShape, describeGuessProblem } from '../game/guess.js';
import { notate } from '../game/notation.js';
import { DEFAULT_LENGTH, RULES, type Rules } from '../game/rules.js';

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
  return writeFeedback(guess, word, RULES.standard, write);
}

export function writeFeedback(guess: string, word: string, { rule, notation }: Rules, write: Write): boolean {
  const marks = scoreGuess(guess, word, rule);
  write(`  ${notate(guess, marks, notation)}${notation === 'brackets' ? ' ' : ''}\n`);
  return isWin(marks);
}
