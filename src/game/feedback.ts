import { capital, lettersOf, normalizeWord, numInSamePosn, numOccur, split } from './letters.js';

export type Mark = 'correct' | 'present' | 'absent';
export type Rule = 'standard' | 'simple';

type PresenceTest = (letter: string, at: number, guess: readonly string[], word: readonly string[]) => boolean;

/** Whether a letter that the word holds somewhere else counts as present. */
const IS_PRESENT: Record<Rule, PresenceTest> = {
  simple: () => true,
  standard: (letter, at, guess, word) => {
    const unclaimed = numOccur(letter, word) - numInSamePosn(letter, guess, word);
    const earlier = guess.slice(0, at);
    return numOccur(letter, earlier) - numInSamePosn(letter, earlier, word) < unclaimed;
  },
};

/** Marks letters that are already split. The guess may be shorter than the word. */
export function markLetters(guess: readonly string[], word: readonly string[], rule: Rule): Mark[] {
  return guess.map((letter, at) => {
    if (letter === word[at]) return 'correct';
    return word.includes(letter) && IS_PRESENT[rule](letter, at, guess, word) ? 'present' : 'absent';
  });
}

/** Marks each letter of `guess` against `word`. Case and surrounding space do not matter. */
export function scoreGuess(guess: string, word: string, rule: Rule = 'standard'): Mark[] {
  if (!Object.hasOwn(IS_PRESENT, rule)) throw new RangeError(`The rule must be "standard" or "simple", not "${rule}".`);
  const guessed = lettersOf(guess);
  const hidden = lettersOf(word);
  if (guessed.length !== hidden.length) {
    throw new RangeError(`The guess has ${guessed.length} letters, but the word has ${hidden.length}.`);
  }
  return markLetters(guessed, hidden, rule);
}

export function isWin(marks: readonly Mark[]): boolean {
  return marks.every((mark) => mark === 'correct');
}

/** The guessed letters that the word does not hold at all, in order. */
export function ruledOut(guesses: readonly string[], word: string): string[] {
  const letters = new Set<string>();
  for (const guess of guesses) for (const letter of lettersOf(guess)) letters.add(letter);
  for (const letter of lettersOf(word)) letters.delete(letter);
  return [...letters].sort();
}

export type Notation = 'brackets' | 'symbols';

const NOTATIONS: Record<Notation, Record<Mark, (letter: string, locale?: string) => string> & { separator: string }> = {
  brackets: { correct: (letter) => letter, present: (letter) => `[${letter}]`, absent: () => '_', separator: ' ' },
  symbols: { correct: capital, present: () => '+', absent: () => '*', separator: '' },
};

/** Writes a guess's marks as `[h] e _ _ [t]` or `+E**+`. */
export function notate(guess: string, marks: readonly Mark[], notation: Notation, locale?: string): string {
  const letters = split(normalizeWord(guess));
  const signs = NOTATIONS[notation];
  return marks.map((mark, at) => signs[mark](letters[at] ?? '', locale)).join(signs.separator);
}
