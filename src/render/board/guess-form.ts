import { traitsOf } from '../../game/kinds.js';
import type { GameView, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { WORD_BOX_LENGTH } from '../controls.js';
import { lines, literal } from '../markup.js';
import type { Form } from '../message.js';
import { progress } from './board.js';
import { inText, textRows } from './rows.js';

/** A form covers the board on a phone, so it repeats what the player needs. */
function boardSoFar(t: Translator, game: GameView, style: Style): string {
  const clue = game.clue && t('board-clue', { clue: literal(game.clue) });
  if (game.guesses.length === 0)
    return lines(clue, t('form-guess-empty', { letters: game.length, guesses: traitsOf(game).guesses }));
  const textStyle = inText(style);
  return lines(clue, ...textRows(t, game, textStyle, { credited: false }), progress(t, game, textStyle, false));
}

export function guessForm(
  t: Translator,
  id: string,
  shown: { game: GameView; style: Style } | null,
  word: string,
): Form {
  return {
    id,
    title: t('form-guess'),
    text: shown ? boardSoFar(t, shown.game, shown.style) : undefined,
    fields: [
      {
        name: 'word',
        label: t('form-guess-word'),
        required: true,
        maxLength: WORD_BOX_LENGTH,
        value: word || undefined,
      },
    ],
  };
}
