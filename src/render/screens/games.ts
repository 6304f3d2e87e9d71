// The two screens on which a game's options are chosen from menus. Each control's ID carries those chosen so far.
import { MAX_ROUNDS } from '../../game/race.js';
import { BOARD_COUNTS, MAX_LENGTH, MIN_LENGTH, RULES_NAMES } from '../../game/rules.js';
import type { Translator } from '../../i18n/translator.js';
import { controlId } from '../controls.js';
import { bold, heading, lines, smallPrint } from '../markup.js';
import type { Menu, Message, Section } from '../message.js';
import { backButton, languagesWith, menuOf } from './parts.js';

const FIELDS = ['rules', 'length', 'language', 'minutes', 'dictionary', 'rounds', 'starts', 'boards'] as const;
type Field = (typeof FIELDS)[number];
/** An option that is empty has its default. */
export type GameOptions = Record<Field, string>;

const LENGTHS = Array.from({ length: MAX_LENGTH - MIN_LENGTH + 1 }, (_, n) => String(MIN_LENGTH + n));
const MINUTES = ['3', '5', '10', '30', '60', '180', '1440'];
const ROUNDS = Array.from({ length: MAX_ROUNDS }, (_, n) => String(n + 1));
const STARTS = ['0', '5', '15', '60', '180', '1440'];

/** Reads a control's arguments, which are the field that its menu sets and then all options. */
export function chooseOptions([field, ...values]: readonly string[], chosen?: string): GameOptions {
  const entries = FIELDS.map((name, at) => [name, (name === field ? chosen : undefined) ?? values[at] ?? '']);
  return Object.fromEntries(entries) as GameOptions;
}

function idFor(control: 'games' | 'race-options' | 'race-start', field: string, options: GameOptions): string {
  return controlId(control, field, ...FIELDS.map((name) => options[name]));
}

/** Leads to a race's options, with several words chosen. */
export function tournamentId(): string {
  return idFor('race-options', '', chooseOptions(['rounds'], '3'));
}

function optionMenus(t: Translator, control: 'games' | 'race-options', options: GameOptions): Menu[] {
  const id = (field: Field): string => idFor(control, field, options);
  return [
    menuOf(id('rules'), t('menu-rules'), RULES_NAMES, options.rules, (rules) => [
      t('setting-rules', { rules }),
      t('rules-about', { rules }),
    ]),
    menuOf(id('length'), t('menu-length'), LENGTHS, options.length, (letters) =>
      t('race-letters', { letters: Number(letters) }),
    ),
    menuOf(id('boards'), t('race-boards', { boards: 1 }), BOARD_COUNTS.map(String), options.boards, (boards) =>
      t('race-boards', { boards: Number(boards) }),
    ),
    menuOf(id('language'), t('menu-language'), languagesWith(null), options.language, (tag) =>
      t('setting-language', { language: t.languageName(tag) }),
    ),
  ];
}

export function renderGames(t: Translator, options: GameOptions): Message {
  const { rules, length, language, dictionary } = options;
  const boards = Number(options.boards) > 1 ? [options.boards] : [];
  const section = (title: string, about: string, label: string, id: string): Section => ({
    text: lines(bold(title), smallPrint(about)),
    button: { id, label },
  });
  const inChannel = (kind: 'daily' | 'practice' | 'adversarial'): Section => {
    const id = controlId('channel-game', kind, rules, length, dictionary, language, ...boards);
    return section(
      kind === 'practice' ? t('games-round') : t('board-title', { kind }),
      t(`games-${kind}`),
      t('button-start', { kind }),
      id,
    );
  };
  const words = menuOf(
    idFor('games', 'dictionary', options),
    t('setup-extra-dictionary'),
    ['true', 'false'],
    dictionary,
    (on) => t(on === 'true' ? 'menu-real-words' : 'menu-any-letters'),
  );
  return {
    isLayout: true,
    text: lines(heading(t('button-more-games')), t('games-intro')),
    sections: [
      section(
        t('board-title', { kind: 'private-practice' }),
        t('games-alone'),
        t('button-practice'),
        controlId('practice', rules, length, language, ...boards),
      ),
      section(
        t('board-title', { kind: 'challenge' }),
        t('games-challenge'),
        t('button-challenge'),
        controlId('challenge'),
      ),
      // The adversary and the channel's daily have one board, and the daily has no length to choose.
      ...(boards.length > 0 ? [] : [inChannel('adversarial')]),
      inChannel('practice'),
      ...(length || boards.length > 0 ? [] : [inChannel('daily')]),
    ],
    menus: [...optionMenus(t, 'games', options), words],
    buttons: [
      { id: idFor('race-options', '', options), label: t('button-race-or-duel') },
      { id: controlId('give-up'), label: t('button-give-up') },
      backButton(t),
    ],
  };
}

function duration(t: Translator, minutes: number): string {
  return minutes < 60 ? t('race-minutes', { minutes }) : t('race-hours', { hours: minutes / 60 });
}

export function renderRaceOptions(t: Translator, options: GameOptions): Message {
  const menu = (field: Field, placeholder: string, values: string[], describe: (value: number) => string): Menu =>
    menuOf(idFor('race-options', field, options), placeholder, values, options[field], (value) =>
      describe(Number(value)),
    );
  return {
    isLayout: true,
    text: lines(heading(t('race-title')), t('race-intro'), t('race-intro-rounds')),
    menus: [
      ...optionMenus(t, 'race-options', options),
      menu('rounds', t('menu-rounds'), ROUNDS, (rounds) => t('race-rounds', { rounds })),
      menu('minutes', t('menu-minutes'), MINUTES, (minutes) => duration(t, minutes)),
      menu('starts', t('menu-starts'), STARTS, (minutes) =>
        minutes === 0 ? t('menu-starts') : t('race-opens-in', { wait: duration(t, minutes) }),
      ),
      { id: idFor('race-start', 'opponent', options), placeholder: t('menu-duel'), picks: 'member' },
    ],
    buttons: [
      { id: idFor('race-start', '', options), label: t('button-race-everyone'), tone: 'primary' },
      backButton(t),
    ],
  };
}
