// A board's rows as text: in tiles, in brackets, or in sentences for a screen reader.
import type { Alphabet } from '../../game/alphabet.js';
import { isWin, notate, type Mark } from '../../game/feedback.js';
import { isPrivate } from '../../game/kinds.js';
import { capital, lettersOf, numOccur } from '../../game/letters.js';
import { RULES } from '../../game/rules.js';
import { isPictured, type Board, type GameView, type Row, type Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { dotted, literal, mention } from '../markup.js';

const TILES: Record<'tiles' | 'contrast', Record<Mark, string>> = {
  tiles: { correct: '🟩', present: '🟨', absent: '⬛' },
  contrast: { correct: '🟧', present: '🟦', absent: '⬛' },
};

/** A row of these is isolated as right-to-left, so that its marks run the same way as its letters. */
export const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;

export function tilesOf(marks: readonly Mark[], style: Style): string {
  const tiles = TILES[style === 'contrast' ? 'contrast' : 'tiles'];
  return marks.map((mark) => tiles[mark]).join('');
}

/** Where there is no picture, the image style is written in brackets. */
export const isBracketed = (style: Style): boolean => style === 'brackets' || style === 'image';

/** The style for rows that have neither a picture nor a legend. Tiles stand in for the picture, being most like it. */
export function inText(style: Style): Style {
  return isPictured(style) ? 'tiles' : style;
}

/** What a letter that the word holds can be. A `spare` one is a copy too many. */
export const HELD = ['correct', 'present', 'spare'] as const;
const VERDICTS = [...HELD, 'absent'] as const;

/** A guess's feedback as sentences, which say as much as the marks do. */
export function speakMarks(
  t: Translator,
  alphabet: Alphabet,
  word: string,
  marks: readonly Mark[],
  verdicts: readonly (typeof VERDICTS)[number][] = VERDICTS,
): string {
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

  return verdicts
    .flatMap((verdict) => {
      const names = [...new Set(named.filter((letter) => letter.verdict === verdict).map(({ name }) => name))];
      if (names.length === 0) return [];
      return t(`spoken-${verdict}`, { letters: t.and(names), count: names.length }).replace(/^\p{Ll}/u, (first) =>
        capital(first, t.language),
      );
    })
    .join(' ');
}

/** A whole row in sentences. Without its letters, that is how many of each mark it got. */
export function speakRow(t: Translator, alphabet: Alphabet, row: Row, turn: number, member?: string): string {
  const { word, marks } = row;
  const amount = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  if (word === null) return t('spoken-row-counts', { turn, correct: amount('correct'), present: amount('present') });
  const spoken = { turn, word, marks: speakMarks(t, alphabet, word, marks) };
  return member === undefined ? t('spoken-row', spoken) : t('spoken-row-by', { member, ...spoken });
}

/** A line for each guess: the word, its feedback, and in a shared game who made it. Without letters, just tiles. */
export function textRows(
  t: Translator,
  game: GameView,
  style: Style,
  { credited = !isPrivate(game), board = game.boards[0] }: { credited?: boolean; board?: Board } = {},
): string[] {
  const write = (row: Row, index: number): string => {
    const { word, marks, memberId } = row;
    const member = credited ? mention(t, memberId) : undefined;
    if (style === 'spoken') return speakRow(t, game.alphabet, row, index + 1, member);
    if (word === null) return tilesOf(marks, style);
    const feedback = isBracketed(style)
      ? `${literal(word)} ${literal(notate(word, marks, RULES[game.rules].notation, game.alphabet.language))}`
      : `${tilesOf(marks, style)} ${literal(word)}`;
    const directed = RIGHT_TO_LEFT.test(word) ? `\u2067${feedback}\u2069` : feedback;
    return member === undefined ? directed : `${directed} ${member}`;
  };
  return board.rows.map(write);
}

export function listLetters(
  t: Translator,
  which: 'ruled-out' | 'untried',
  letters: string[],
  game: GameView,
  style: Style,
): string | null {
  if (letters.length === 0) return null;
  return style === 'spoken'
    ? t(`spoken-${which}`, { letters: t.and(letters.map((letter) => game.alphabet.capital(letter))) })
    : t(`board-${which}`, { letters: literal(letters.join(' ')) });
}

/** What each mark means. */
export function captions(t: Translator): [Mark, string][] {
  return (['correct', 'present', 'absent'] as const).map((mark) => [mark, t(`legend-${mark}`)]);
}

/** How to read the rows, for a board that has none yet. */
export function legend(t: Translator, game: GameView, style: Style): string | null {
  if (style === 'spoken') return null;
  const sign = (mark: Mark): string =>
    isBracketed(style) ? literal(notate('a', [mark], RULES[game.rules].notation)) : tilesOf([mark], style);
  return dotted(...captions(t).map(([mark, caption]) => `${sign(mark)} ${caption}`));
}
