import { isWin, type Mark } from '../../game/feedback.js';
import { capital, lettersOf, numOccur } from '../../game/letters.js';
import { listed } from '../markup.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

const VERDICTS = [
  ['correct', 'is correct', 'are correct'],
  ['present', 'belongs elsewhere', 'belong elsewhere'],
  ['spare', 'is one too many', 'are too many'],
  ['absent', 'is not in the word', 'are not in the word'],
] as const;

/** A guess's feedback as sentences, which say as much as the marks do. */
export function speakMarks(word: string, marks: readonly Mark[]): string {
  if (isWin(marks)) return 'Every letter is correct.';
  const letters = lettersOf(word);
  const named = letters.map((letter, at) => {
    const itsMarks = marks.filter((_, other) => letters[other] === letter);
    // Copies of a letter are told apart only when their marks differ.
    if (new Set(itsMarks).size === 1) {
      const each = itsMarks.length > 1 && marks[at] !== 'absent' ? 'each ' : '';
      return { name: `${each}${capital(letter)}`, verdict: marks[at] };
    }
    const ordinal = ORDINALS[numOccur(letter, letters.slice(0, at))] ?? '';
    return { name: `the ${ordinal} ${capital(letter)}`, verdict: marks[at] === 'absent' ? 'spare' : marks[at] };
  });

  return VERDICTS.flatMap(([verdict, one, many]) => {
    const names = [...new Set(named.filter((letter) => letter.verdict === verdict).map(({ name }) => name))];
    if (names.length === 0) return [];
    return `${listed(names).replace(/^[a-z]/, capital)} ${names.length === 1 ? one : many}.`;
  }).join(' ');
}
