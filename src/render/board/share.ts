import { MAX_GUESSES } from '../../game/rules.js';
import type { Translator } from '../../i18n/translator.js';
import type { ShownGame } from '../../service/play/showing.js';
import { controlId } from '../controls.js';
import { dateOf, dotted, languageNote, lines, mention } from '../markup.js';
import type { Message } from '../message.js';
import { textRows } from './rows.js';

/** `3/6`, or `X/6` for a loss, with a star for hard rules. */
export function outOfSix(guesses: number | null, hard: boolean): string {
  return `${guesses ?? 'X'}/${MAX_GUESSES}${hard ? '*' : ''}`;
}

/** A finished solo game as everyone may see it, which is without a letter. */
export function renderShare(t: Translator, { game, style, today }: ShownGame): Message {
  const score = outOfSix(game.status === 'won' ? game.guesses.length : null, game.rules === 'hard');
  const heading = t('share-heading', {
    member: mention(t, game.starterId),
    date: dateOf(game.day ?? today.day),
    score,
  });
  return {
    text: lines(dotted(heading, languageNote(t, game.alphabet.language)), ...textRows(t, game, style)),
    buttons: [{ id: controlId('solo'), label: t('button-play-solo') }],
  };
}
