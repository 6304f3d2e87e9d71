import { markLetters, type Mark, type Rule } from './feedback.js';
import { lettersOf } from './letters.js';

/** Words that can be reached by their place. An array is one. */
export interface WordPool {
  readonly length: number;
  at(index: number): string | undefined;
}

interface Group {
  word: string;
  size: number;
  revealed: number;
}

// One correct letter outweighs any number of present ones, so a win is conceded last.
const REVEALS: Record<Mark, number> = { correct: 10, present: 1, absent: 0 };

/** Of a longer list the adversary plays with an even sample, the same at every turn, so that a guess stays quick. */
const MAX_WHOLE_LIST = 15_000;
const SAMPLE = 2000;

/** The marks as one number, which is much quicker to compare and to group by. */
function patternOf(marks: readonly Mark[]): number {
  return marks.reduce((pattern, mark) => pattern * 11 + REVEALS[mark], 0);
}

/**
 * The adversary's answer to `guess`: a word from the largest group that fits all feedback so far, and of equal groups
 * the one that reveals least. That word reproduces every mark given, so it is the only state the game has to keep.
 */
export function dodge(
  guess: string,
  position: { word: string; guesses: readonly string[]; rule: Rule },
  answers: WordPool,
): string {
  const { word, guesses, rule } = position;
  const guessed = lettersOf(guess);
  const clues = guesses.map(lettersOf).map((letters) => ({
    letters,
    pattern: patternOf(markLetters(letters, lettersOf(word), rule)),
  }));

  const groups = new Map<number, Group>();
  const taken = answers.length > MAX_WHOLE_LIST ? SAMPLE : answers.length;
  for (let n = 0; n < taken; n++) {
    const answer = answers.at(Math.floor((n * answers.length) / taken)) ?? word;
    const hidden = lettersOf(answer);
    if (clues.some(({ letters, pattern }) => patternOf(markLetters(letters, hidden, rule)) !== pattern)) continue;
    const marks = markLetters(guessed, hidden, rule);
    const pattern = patternOf(marks);
    const group = groups.get(pattern);
    if (group) group.size += 1;
    else groups.set(pattern, { word: answer, size: 1, revealed: marks.reduce((sum, m) => sum + REVEALS[m], 0) });
  }
  // If the list was edited and nothing in it fits, the stored word still does.
  return [...groups.values()].sort((a, b) => b.size - a.size || a.revealed - b.revealed)[0]?.word ?? word;
}
