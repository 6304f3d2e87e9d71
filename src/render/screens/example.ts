import { exampleView, type GameView, type Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { packOf } from '../../words/pack.js';
import { renderBoard } from '../board/board.js';
import { letteredLegend, letterRow } from '../board/letter-tiles.js';
import { inText, legend, textRows } from '../board/rows.js';
import { lines, paragraphs, smallPrint } from '../markup.js';
import type { Message } from '../message.js';
import type { Surface } from '../surface.js';

/** A game of one guess in the reader's language, which has a mark of each kind. */
function exampleGame(t: Translator): GameView {
  return exampleView(t('example-word'), [t('example-guess')], packOf(t.language).alphabet);
}

/** The example's row and the legend, as text. A layout has no picture, so tiles stand in for one. */
export function showExample(t: Translator, style: Style, surface: Surface): string {
  const game = exampleGame(t);
  const [row] = game.boards[0].rows;
  // Reading help is no reason to install another language's emojis.
  const tiles = style === 'letters' && surface.tiles(t.language, 'look');
  if (tiles && row) return lines(letterRow(tiles, game.alphabet, row), letteredLegend(t, tiles, game.alphabet));
  return lines(...textRows(t, game, inText(style)), legend(t, game, inText(style)));
}

/** The example as a whole board, which a layout cannot show. */
export async function renderPreview(t: Translator, style: Style, surface: Surface): Promise<Message> {
  const { text, files } = await renderBoard(t, { game: exampleGame(t), style, isNew: false }, surface, {
    above: t('setup-preview'),
  });
  const isWaiting = style === 'letters' && !surface.tiles(t.language);
  return { text: paragraphs(text, isWaiting && smallPrint(t('setup-look-note', { style }))), files };
}
