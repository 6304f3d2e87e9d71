import { scoreGuess, type Mark } from '../../game/feedback.js';
import type { Style } from '../../game/kinds.js';
import { notate } from '../../game/notation.js';
import { RULES } from '../../game/rules.js';
import type { Game } from '../../storage/queries/games.js';
import { literal, mention } from '../markup.js';
import { speakMarks } from './spoken.js';

export type TextStyle = Exclude<Style, 'image'>;

export interface Row {
  word: string;
  marks: Mark[];
  memberId: string | null;
}

const TILES: Record<'tiles' | 'contrast', Record<Mark, string>> = {
  tiles: { correct: '🟩', present: '🟨', absent: '⬛' },
  contrast: { correct: '🟧', present: '🟦', absent: '⬛' },
};

export function rowsOf(game: Game): Row[] {
  const { rule } = RULES[game.rules];
  return game.guesses.map(({ word, memberId }) => ({ word, memberId, marks: scoreGuess(word, game.word, rule) }));
}

export function tilesOf(marks: readonly Mark[], style: Style): string {
  const tiles = TILES[style === 'contrast' ? 'contrast' : 'tiles'];
  return marks.map((mark) => tiles[mark]).join('');
}

/** A line for each guess: the word, its feedback, and in a shared game who made it. */
export function textRows(game: Game, style: TextStyle): string[] {
  return rowsOf(game).map(({ word, marks, memberId }, turn) => {
    const by = game.kind === 'solo' ? '' : ` ${mention(memberId)}`;
    if (style === 'spoken') return `Guess ${turn + 1}${by && ` by${by}`}: ${word}. ${speakMarks(word, marks)}`;
    if (style === 'brackets')
      return `${literal(word)} ${literal(notate(word, marks, RULES[game.rules].notation))}${by}`;
    return `${tilesOf(marks, style)} ${literal(word)}${by}`;
  });
}

/** How to read the rows, for a board that has none yet. */
export function legend(game: Game, style: TextStyle): string | null {
  if (style === 'spoken') return null;
  const sign = (mark: Mark): string =>
    style === 'brackets' ? literal(notate('a', [mark], RULES[game.rules].notation)) : tilesOf([mark], style);
  return `${sign('correct')} right spot · ${sign('present')} wrong spot · ${sign('absent')} no match`;
}
