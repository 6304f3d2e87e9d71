import { notate, type Mark } from '../../game/feedback.js';
import { isPrivate } from '../../game/kinds.js';
import { RULES } from '../../game/rules.js';
import type { GameView, Row, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { dotted, literal, mention } from '../markup.js';
import { speakRow } from './spoken.js';

const TILES: Record<'tiles' | 'contrast', Record<Mark, string>> = {
  tiles: { correct: '🟩', present: '🟨', absent: '⬛' },
  contrast: { correct: '🟧', present: '🟦', absent: '⬛' },
};

/** A row of these is isolated as right-to-left, so that its marks run the same way as its letters. */
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;

function tilesOf(marks: readonly Mark[], style: Style): string {
  const tiles = TILES[style === 'contrast' ? 'contrast' : 'tiles'];
  return marks.map((mark) => tiles[mark]).join('');
}

/** Where there is no picture, the image style is written in brackets. */
const isBracketed = (style: Style): boolean => style === 'brackets' || style === 'image';

/** For a game that is shown in passing, with no legend. Tiles look most like the picture. */
export function inText(style: Style): Style {
  return style === 'image' ? 'tiles' : style;
}

/** A line for each guess: the word, its feedback, and in a shared game who made it. Without letters, just tiles. */
export function textRows(t: Translator, game: GameView, style: Style, { credited = !isPrivate(game) } = {}): string[] {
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
  return game.boards.flatMap(({ rows }) => rows.map(write));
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
