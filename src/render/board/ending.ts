import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { packOf } from '../../words/pack.js';
import { dateOf, lines } from '../markup.js';

export function definitionOf(word: string, language: string): string | undefined {
  const definition = packOf(language).define(word);
  return definition && `> ${word}: ${definition}`;
}

/** The result of a finished game, with its word and what that means. */
export function ending(t: Translator, { kind, day, status, boards, alphabet }: GameView): string {
  return lines(
    status === 'expired' && day !== null && t('ending-expired', { kind, date: dateOf(day) }),
    status === 'replaced' && t('ending-replaced', { kind }),
    status === 'won' && t('ending-won'),
    status !== 'won' && status !== 'replaced' && t('ending-lost'),
    ...boards.flatMap(({ word }) =>
      word === null
        ? []
        : [
            status === 'won'
              ? alphabet.tiles(word) !== word && t('ending-spelling', { word })
              : t('ending-word', { word }),
            definitionOf(word, alphabet.language),
          ],
    ),
  );
}
