import { markLetters, type Mark, type Rule } from './feedback.js';
import { lettersOf } from './letters.js';

interface Group {
  word: string;
  size: number;
  revealed: number;
}

// One correct letter outweighs any number of present ones, so a win is conceded last.
const REVEALS: Record<Mark, number> = { correct: 10, present: 1, absent: 0 };

/**
 * The adversary's answer to `guess`: a word from the largest group that fits all feedback so far, and of equal groups
 * the one that reveals least. That word reproduces every mark given, so it is the only state the game has to keep.
 */
export function dodge(
  guess: string,
  position: { word: string; guesses: readonly string[]; rule: Rule },
  answers: readonly string[],
): string {
  const { word, guesses, rule } = position;
  const guessed = lettersOf(guess);
  const clues = guesses.map(lettersOf).map((letters) => ({
    letters,
    pattern: markLetters(letters, lettersOf(word), rule).join(),
  }));

  const groups = new Map<string, Group>();
  for (const answer of answers) {
    const hidden = lettersOf(answer);
    if (clues.some(({ letters, pattern }) => markLetters(letters, hidden, rule).join() !== pattern)) continue;
    const marks = markLetters(guessed, hidden, rule);
    const group = groups.get(marks.join());
    if (group) group.size += 1;
    else groups.set(marks.join(), { word: answer, size: 1, revealed: marks.reduce((sum, m) => sum + REVEALS[m], 0) });
  }
  // If the list was edited and nothing in it fits, the stored word still does.
  return [...groups.values()].sort((a, b) => b.size - a.size || a.revealed - b.revealed)[0]?.word ?? word;
}
