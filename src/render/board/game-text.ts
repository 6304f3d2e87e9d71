import type { GameKind } from '../../game/kinds.js';
import { LOSS_MESSAGE, revealWord, WIN_MESSAGE } from '../../game/rules.js';
import type { Game } from '../../storage/queries/games.js';
import { define } from '../../words/definitions.js';
import { lines, literal, shortDate } from '../markup.js';

export const GAME_NAMES: Record<GameKind, string> = {
  daily: 'daily',
  solo: 'solo daily',
  practice: 'practice game',
  adversarial: 'adversarial game',
  challenge: 'challenge',
};

export const DAILY_WAITING = `The daily is set aside. ${literal('/wordle start')} resumes it.`;

/** The result of a finished game, with its word and what that means. */
export function ending({ kind, day, status, word }: Game): string {
  const definition = define(word);
  return lines(
    status === 'expired' && day !== null && `The ${GAME_NAMES[kind]} of ${shortDate(day)} ran out of time.`,
    status === 'replaced' && `The ${GAME_NAMES[kind]} made way for another game.`,
    status === 'won' && WIN_MESSAGE,
    status !== 'won' && status !== 'replaced' && LOSS_MESSAGE,
    status !== 'won' && revealWord(word),
    definition && `> ${word}: ${definition}`,
  );
}
