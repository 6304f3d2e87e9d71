import { split } from '../game/letters.js';
import type { Game } from '../storage/queries/games.js';
import type { Button, Form } from './message.js';

/** The kinds of button and form. Messages outlive releases, so a name and its arguments never change meaning. */
export type ControlName =
  | 'guess'
  | 'guess-form'
  | 'solo'
  | 'solo-guess'
  | 'solo-form'
  | 'share'
  | 'start'
  | 'challenge-form'
  | 'analyze'
  | 'leaderboard'
  | 'delete-data';

export function controlId(name: ControlName, ...args: (string | number | boolean)[]): string {
  return [name, ...args].join(':');
}

export function parseControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

export const PRACTICE_BUTTON: Button = { id: controlId('start', 'practice'), label: 'Practice' };

export function boardButtons(game: Game): Button[] {
  const { id, kind } = game;
  if (game.endedAt === null) {
    return [{ id: controlId(kind === 'solo' ? 'solo-guess' : 'guess', id), label: 'Guess', tone: 'primary' }];
  }
  const buttons: Button[] = [];
  if (kind === 'solo' && !game.shared) buttons.push({ id: controlId('share', id), label: 'Share', tone: 'primary' });
  if (kind === 'practice' || kind === 'adversarial') {
    const again = controlId('start', kind, game.rules, split(game.word).length, game.dictionary);
    buttons.push({ id: again, label: 'Play again', tone: 'primary' });
  }
  if (game.guesses.length > 0) buttons.push({ id: controlId('analyze', id), label: 'Analyze' });
  if (kind === 'daily') buttons.push(PRACTICE_BUTTON);
  return buttons;
}

/** Roomier than any word: the box counts an accent as a character, and a wrong length gets its own message. */
export const WORD_BOX_LENGTH = 40;

export function guessForm(id: string): Form {
  return {
    id,
    title: 'Wordle',
    fields: [{ name: 'word', label: 'Your guess', required: true, maxLength: WORD_BOX_LENGTH }],
  };
}
