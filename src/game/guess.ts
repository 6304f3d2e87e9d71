import { findHardRuleBreach, type HardRuleBreach } from './hard-rules.js';
import { capital, isAlpha, lettersOf } from './letters.js';
import { RULES, type RulesName } from './rules.js';

export type GuessProblem =
  { code: 'wrong-length'; length: number } | { code: 'not-letters' } | { code: 'not-in-dictionary' } | HardRuleBreach;

export interface Position {
  word: string;
  rules: RulesName;
  guesses: readonly string[];
  /** Null when any letters will do. */
  dictionary: { has(word: string): boolean } | null;
}

export function checkShape(guess: string, length: number): GuessProblem | null {
  const letters = lettersOf(guess);
  if (letters.length !== length) return { code: 'wrong-length', length };
  return isAlpha(letters) ? null : { code: 'not-letters' };
}

/** Why a normalized guess cannot be played, or null if it can. */
export function checkGuess(guess: string, { word, rules, guesses, dictionary }: Position): GuessProblem | null {
  const misshapen = checkShape(guess, lettersOf(word).length);
  if (misshapen) return misshapen;
  if (dictionary && guess !== word && !dictionary.has(guess)) return { code: 'not-in-dictionary' };
  return RULES[rules].hard ? findHardRuleBreach(guess, guesses, word) : null;
}

export function describeGuessProblem(problem: GuessProblem): string {
  switch (problem.code) {
    case 'wrong-length':
      return `Your guess must be ${problem.length} letters long.`;
    case 'not-letters':
      return 'Your guess must only contain letters of the alphabet.';
    case 'not-in-dictionary':
      return 'That word is not in the dictionary.';
    case 'hard-position':
      return `Hard rules: letter ${problem.position} must be ${capital(problem.letter)}.`;
    case 'hard-count': {
      const times = problem.times > 1 ? ` ${problem.times} times` : '';
      return `Hard rules: your guess must contain ${capital(problem.letter)}${times}.`;
    }
  }
}
