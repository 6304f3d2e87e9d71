import type { Mark } from '../../game/feedback.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { Shown } from '../../service/play/boards.js';
import { controlId } from '../controls.js';
import { lines, mention, shortDate } from '../markup.js';
import type { Message } from '../message.js';
import { rowsOf, tilesOf } from './rows.js';

/** `3/6`, or `X/6` for a loss, with a star for hard rules. */
export function score(guesses: number | null, hard: boolean): string {
  return `${guesses ?? 'X'}/${MAX_GUESSES}${hard ? '*' : ''}`;
}

function speakCounts(marks: readonly Mark[], turn: number): string {
  const amount = (wanted: Mark): number => marks.filter((mark) => mark === wanted).length;
  return `Guess ${turn + 1}: ${amount('correct')} correct, ${amount('present')} elsewhere.`;
}

/** A finished solo game without a letter of it. */
export function renderShare({ game, style }: Shown): Message {
  const result = score(game.status === 'won' ? game.guesses.length : null, game.rules === 'hard');
  const date = game.day === null ? '' : ` of ${shortDate(game.day)}`;
  const grid = rowsOf(game).map(({ marks }, turn) =>
    style === 'spoken' ? speakCounts(marks, turn) : tilesOf(marks, style),
  );
  return {
    text: lines(`${mention(game.starterId)} played the solo Wordle${date}: ${result}`, ...grid),
    buttons: [{ id: controlId('solo'), label: 'Play solo' }],
  };
}
