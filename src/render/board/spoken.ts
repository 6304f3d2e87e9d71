import type { Alphabet } from '../../game/alphabet.js';
import { isWin, type Mark } from '../../game/feedback.js';
import { capital, lettersOf, numOccur } from '../../game/letters.js';
import type { Row } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';

const VERDICTS = ['correct', 'present', 'spare', 'absent'] as const;

/** A guess's feedback as sentences, which say as much as the marks do. */
export function speakMarks(t: Translator, alphabet: Alphabet, word: string, marks: readonly Mark[]): string {
  if (isWin(marks)) return t('spoken-win');
  const letters = lettersOf(alphabet.key(word));
  const named = letters.map((small, at) => {
    const letter = alphabet.capital(small);
    const itsMarks = marks.filter((_, other) => letters[other] === small);
    // Copies of a letter are told apart only when their marks differ.
    if (new Set(itsMarks).size === 1) {
      const several = itsMarks.length > 1 && marks[at] !== 'absent';
      return { name: several ? t('spoken-each-copy', { letter }) : letter, verdict: marks[at] };
    }
    const name = t('spoken-one-copy', { letter, copy: numOccur(small, letters.slice(0, at + 1)) });
    return { name, verdict: marks[at] === 'absent' ? 'spare' : marks[at] };
  });

  return VERDICTS.flatMap((verdict) => {
    const names = [...new Set(named.filter((letter) => letter.verdict === verdict).map(({ name }) => name))];
    if (names.length === 0) return [];
    return t(`spoken-${verdict}`, { letters: t.and(names), count: names.length }).replace(/^\p{Ll}/u, (first) =>
      capital(first, t.language),
    );
  }).join(' ');
}

/** A whole row in sentences. Without its letters, that is how many of each mark it got. */
export function speakRow(
  t: Translator,
  alphabet: Alphabet,
  { word, marks }: Row,
  turn: number,
  member?: string,
): string {
  const amount = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  if (word === null) return t('spoken-row-counts', { turn, correct: amount('correct'), present: amount('present') });
  const row = { turn, word, marks: speakMarks(t, alphabet, word, marks) };
  return member === undefined ? t('spoken-row', row) : t('spoken-row-by', { member, ...row });
}
