import type { Alphabet, Expansion } from './alphabet.js';
import { markLetters } from './feedback.js';
import { isAlpha, lettersOf, numOccur } from './letters.js';
import { RULES, type RulesName } from './rules.js';

export type GuessProblem =
  | { code: 'wrong-length'; length: number; expansions?: Expansion[] }
  | { code: 'not-letters' }
  | { code: 'other-letters'; language: string }
  | { code: 'not-in-dictionary' }
  | HardRuleBreach;

/** Its words are keys. */
export interface Position {
  alphabet: Alphabet;
  word: string;
  rules: RulesName;
  guesses: readonly string[];
  /** Null when any letters will do. */
  dictionary: { has(word: string): boolean } | null;
}

/** Without an alphabet, any letters will do, and none is folded. */
export function checkShape(spelling: string, length: number, alphabet?: Alphabet): GuessProblem | null {
  const guess = alphabet?.key(spelling) ?? spelling;
  const letters = lettersOf(guess);
  if (letters.length !== length) {
    // A letter that takes two tiles can be why a guess is too long, but never why it is too short.
    const expansions = alphabet && letters.length > length ? alphabet.expansionsIn(spelling) : [];
    return expansions.length > 0 ? { code: 'wrong-length', length, expansions } : { code: 'wrong-length', length };
  }
  if (!isAlpha(letters)) return { code: 'not-letters' };
  return !alphabet || alphabet.admits(guess) ? null : { code: 'other-letters', language: alphabet.language };
}

/** Why a guess cannot be played, or null if it can. */
export function checkGuess(
  spelling: string,
  { alphabet, word, rules, guesses, dictionary }: Position,
): GuessProblem | null {
  const misshapen = checkShape(spelling, lettersOf(word).length, alphabet);
  if (misshapen) return misshapen;
  const guess = alphabet.key(spelling);
  if (dictionary && guess !== word && !dictionary.has(guess)) return { code: 'not-in-dictionary' };
  const breach = RULES[rules].hard ? findHardRuleBreach(guess, guesses, word) : null;
  return breach && { ...breach, letter: alphabet.capital(breach.letter) };
}

export function describeGuessProblem(problem: GuessProblem): string {
  switch (problem.code) {
    case 'wrong-length': {
      const reasons = (problem.expansions ?? []).map(([letter, tiles]) => ` Here ${letter} counts as ${tiles}.`);
      return `Your guess must be ${problem.length} letters long.${reasons.join('')}`;
    }
    case 'not-letters':
    case 'other-letters':
      return 'Your guess must only contain letters of the alphabet.';
    case 'not-in-dictionary':
      return 'That word is not in the dictionary.';
    case 'hard-position':
      return `Hard rules: letter ${problem.position} must be ${problem.letter}.`;
    case 'hard-count': {
      const times = problem.times > 1 ? ` ${problem.times} times` : '';
      return `Hard rules: your guess must contain ${problem.letter}${times}.`;
    }
  }
}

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
