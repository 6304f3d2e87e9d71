import { isDaily, isPrivate, isRaced, isSealed, MODES } from '../game/kinds.js';
import type { GameView } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import { LANGUAGES } from '../words/pack.js';
import type { Button } from './message.js';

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
  | 'details'
  | 'typed-details'
  | 'leaderboard'
  | 'delete-data'
  | 'record-form'
  | 'unlink'
  | 'practice'
  | 'practice-guess'
  | 'practice-form'
  | 'day'
  | 'setup'
  | 'remove-member'
  | 'unvoid'
  | 'race-join'
  | 'race-end'
  | 'race-guess'
  | 'race-form'
  | 'racers'
  | 'rematch';

export function controlId(name: ControlName, ...args: (string | number | boolean)[]): string {
  return [name, ...args].join(':');
}

export function parseControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

/** The button that opens a game's guess form, and that form. As a button, the form guesses the word in its ID. */
export function guessControls(game: Pick<GameView, 'kind'>): { button: ControlName; form: ControlName } {
  if (!isPrivate(game)) return { button: 'guess', form: 'guess-form' };
  if (isRaced(game)) return { button: 'race-guess', form: 'race-form' };
  return isDaily(game)
    ? { button: 'solo-guess', form: 'solo-form' }
    : { button: 'practice-guess', form: 'practice-form' };
}

/** As much of a typed word as an ID has room for. Any word that is cut here was too long to play. */
export function wordArgument(word: string): string {
  return Array.from(word.trim()).slice(0, 24).join('');
}

export function practiceButton(t: Translator): Button {
  return { id: controlId('start', 'practice'), label: t('button-practice') };
}

export function pageButtons(t: Translator, page: number, pages: number, idOf: (page: number) => string): Button[] {
  return [
    ...(page > 1 ? [{ id: idOf(page - 1), label: t('button-previous') }] : []),
    ...(page < pages ? [{ id: idOf(page + 1), label: t('button-next') }] : []),
  ];
}

export function boardButtons(t: Translator, game: GameView): Button[] {
  const { id, kind } = game;
  if (!game.over) {
    return [{ id: controlId(guessControls(game).button, id), label: t('button-guess'), tone: 'primary' }];
  }
  // A host's own language is no option's choice, and is the default anyway.
  const language = LANGUAGES.filter((each) => each === game.alphabet.language);
  const buttons: Button[] = [];
  if (isPrivate(game) && isDaily(game) && !game.shared) {
    buttons.push({ id: controlId('share', id), label: t('button-share'), tone: 'primary' });
  }
  if (!isDaily(game) && MODES.some((mode) => mode === kind)) {
    const again = controlId('start', kind, game.rules, game.length, game.dictionary, ...language);
    buttons.push({ id: again, label: t('button-play-again'), tone: 'primary' });
  }
  if (isPrivate(game) && !isDaily(game) && !isRaced(game)) {
    buttons.push({
      id: controlId('practice', game.rules, game.length, ...language),
      label: t('button-play-again'),
      tone: 'primary',
    });
  }
  if (game.rows.length > 0 && !isSealed(game))
    buttons.push({ id: controlId('analyze', id), label: t('button-analyze') });
  if (isDaily(game) && !isPrivate(game)) buttons.push(practiceButton(t));
  return buttons;
}

/** Roomier than any word: the box counts an accent as a character, and a wrong length gets its own message. */
export const WORD_BOX_LENGTH = 40;
