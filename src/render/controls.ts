import { isArchived, isPrivate, isSoloKind, SOLO_BOARDS, traitsOf } from '../game/kinds.js';
import type { GameView } from '../game/view.js';
import type { Translator } from '../i18n/translator.js';
import { LANGUAGES } from '../words/pack.js';
import type { Button } from './message.js';

/** The kinds of button and form. Messages outlive releases, so a name and its arguments never change meaning. */
export type ControlName =
  | 'guess'
  | 'guess-form'
  | 'own-guess'
  | 'own-form'
  | 'solo'
  | 'solo-in'
  | 'share'
  | 'start'
  | 'challenge-form'
  | 'analyze'
  | 'details'
  | 'share-rating'
  | 'typed-details'
  | 'hard-details'
  | 'leaderboard'
  | 'delete-data'
  | 'record-form'
  | 'unlink'
  | 'practice'
  | 'day'
  | 'setup'
  | 'remove-member'
  | 'unvoid'
  | 'race-join'
  | 'race-next'
  | 'race-end'
  | 'racers'
  | 'rematch'
  | 'home'
  | 'back'
  | 'channel-game'
  | 'channel-board'
  | 'own-board'
  | 'race-enter'
  | 'give-up'
  | 'games'
  | 'challenge'
  | 'race-options'
  | 'race-start'
  | 'record'
  | 'analyze-last'
  | 'analyze-typed'
  | 'analyze-form'
  | 'today'
  | 'ranks'
  | 'ranks-dates'
  | 'ranks-dates-form'
  | 'scoring'
  | 'yesterday'
  | 'records'
  | 'champions'
  | 'year'
  | 'share-year'
  | 'badges'
  | 'streaks'
  | 'stats'
  | 'stats-everywhere'
  | 'share-stats'
  | 'versus'
  | 'preferences'
  | 'own-zone'
  | 'own-zone-form'
  | 'export-data'
  | 'ask-delete'
  | 'help'
  | 'setup-zone'
  | 'setup-zone-form'
  | 'setup-preview'
  | 'setup-read'
  | 'setup-so-far'
  | 'setup-found'
  | 'setup-post'
  | 'setup-season'
  | 'setup-schedule'
  | 'season'
  | 'season-team'
  | 'post-season'
  | 'seasons'
  | 'archive'
  | 'archive-date'
  | 'archive-form';

export function controlId(name: ControlName, ...args: (string | number | boolean)[]): string {
  return [name, ...args].join(':');
}

/** What older messages call the controls that now serve every kind of private game. */
const FORMER_NAMES = new Map<string, ControlName>(
  ['solo', 'practice', 'race'].flatMap((kind) => [
    [`${kind}-guess`, 'own-guess'],
    [`${kind}-form`, 'own-form'],
  ]),
);

export function parseControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name: FORMER_NAMES.get(name) ?? name, args };
}

/**
 * The button that opens a game's guess form, and that form. As a button, the form guesses the word in its ID. The two
 * pairs differ in who sees the answer, which has to be known before the game is read.
 */
export const GUESS_CONTROLS = {
  channel: { button: 'guess', form: 'guess-form' },
  own: { button: 'own-guess', form: 'own-form' },
} as const;

export function guessControls(game: Pick<GameView, 'kind'>): { button: ControlName; form: ControlName } {
  return GUESS_CONTROLS[isPrivate(game) ? 'own' : 'channel'];
}

/** As much of a typed word as an ID has room for. Any word that is cut here was too long to play. */
export function wordArgument(word: string): string {
  return Array.from(word.trim()).slice(0, 24).join('');
}

export function practiceButton(t: Translator): Button {
  return { id: controlId('practice'), label: t('button-practice') };
}

/** Opens the home card as a new message, so that the one with the button stays. */
export function homeButton(t: Translator): Button {
  return { id: controlId('home'), label: t('button-home') };
}

export function recordsButton(t: Translator): Button {
  return { id: controlId('records'), label: t('button-records') };
}

export function setupButton(t: Translator): Button {
  return { id: controlId('setup'), label: t('button-set-up') };
}

export function playButtons(t: Translator): Button[] {
  return [
    { id: controlId('solo'), label: t('button-play-today'), tone: 'primary' },
    { id: controlId('start', 'daily'), label: t('button-start-daily') },
    homeButton(t),
  ];
}

export function pageButtons(t: Translator, page: number, pages: number, idOf: (page: number) => string): Button[] {
  return [
    ...(page > 1 ? [{ id: idOf(page - 1), label: t('button-previous') }] : []),
    ...(page < pages ? [{ id: idOf(page + 1), label: t('button-next') }] : []),
  ];
}

export function archiveButtons(t: Translator): Button[] {
  return [{ id: controlId('archive'), label: t('button-archive-next'), tone: 'primary' }, archiveDateButton(t)];
}

const archiveDateButton = (t: Translator): Button => ({
  id: controlId('archive-date'),
  label: t('button-archive-date'),
});

export function boardButtons(t: Translator, game: GameView): Button[] {
  const { id, kind, boards } = game;
  if (!game.over) {
    const guess = { id: controlId(guessControls(game).button, id), label: t('button-guess'), tone: 'primary' } as const;
    return isArchived(game) && game.guesses.length === 0 ? [guess, archiveDateButton(t)] : [guess];
  }
  // A language that the host has added is not among the option's choices. It is the default, so it can be left out.
  const language = LANGUAGES.filter((each) => each === game.alphabet.language);
  const words = boards.length > 1 ? [language.join(''), boards.length] : language;
  const buttons: Button[] = isArchived(game) ? archiveButtons(t) : [];
  const { audience, source } = traitsOf(game);
  const again = { label: t('button-play-again'), tone: 'primary' } as const;
  if (isSoloKind(kind) && !game.shared)
    buttons.push({ id: controlId('share', id), label: t('button-share'), tone: 'primary' });
  if (kind === 'double') buttons.push({ id: controlId('solo', SOLO_BOARDS.quadruple), label: t('game-quadruple') });
  if (audience === 'channel' && (source === 'draw' || source === 'adversary')) {
    const mode = source === 'draw' ? 'practice' : kind;
    buttons.push({ id: controlId('start', mode, game.rules, game.length, game.dictionary, ...words), ...again });
  }
  if (audience === 'starter' && source === 'draw') {
    buttons.push({ id: controlId('practice', game.rules, game.length, ...words), ...again });
  }
  if (game.guesses.length > 0 && !game.sealed && boards.length === 1)
    buttons.push({ id: controlId('analyze', id), label: t('button-analyze') });
  if (audience === 'channel' && source === 'deck') buttons.push(practiceButton(t));
  return [...buttons, homeButton(t)];
}

/** The box is longer than any word, since it counts an accent as a character, and a wrong length has its own refusal. */
export const WORD_BOX_LENGTH = 40;
