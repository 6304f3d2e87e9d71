import { isDaily, isPrivate, isRaced, traitsOf } from '../../game/kinds.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { GameView, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { Board } from '../../service/play/boards.js';
import { boardButtons } from '../controls.js';
import { bold, dotted, languageNote, lines, literal, mention, paragraphs, relativeTime, shortDate } from '../markup.js';
import { MAX_ALT_TEXT, type Attachment, type Message } from '../message.js';
import { paint } from '../pictures/painter.js';
import { ending } from './ending.js';
import { keyboardOf, untriedLetters } from './keyboard.js';
import { captions, legend, textRows } from './rows.js';
import { speakRow } from './spoken.js';

/** What the place that shows a board can do. */
export interface Screen {
  canAttach: boolean;
  /** Hears of a picture that failed. The board then goes out as text, since its guess has already counted. */
  report(error: unknown): void;
}

function heading(t: Translator, game: GameView, style: Style): string {
  const details = [
    game.day !== null && shortDate(t, game.day),
    languageNote(t, game.alphabet.language),
    traitsOf(game).word === 'starter' && t('board-author', { member: mention(t, game.starterId) }),
    game.rules !== 'standard' && t('board-rules', { rules: game.rules }),
    game.dictionary && t('board-dictionary'),
  ];
  const title = t('board-title', { kind: game.kind });
  return lines(
    style === 'spoken' ? `${[title, ...details.filter(Boolean)].join(', ')}.` : dotted(bold(title), ...details),
    game.clue && t('board-clue', { clue: literal(game.clue) }),
  );
}

export function progress(t: Translator, game: GameView, style: Style, pictured: boolean, options = ''): string {
  const guesses = traitsOf(game).guesses - game.rows.length;
  if (game.rows.length === 0) {
    const command = literal(
      isPrivate(game) ? `/wordle ${isDaily(game) ? 'solo' : 'practice'} ${options}word:` : '/wordle guess',
    );
    return lines(
      t(isRaced(game) ? 'board-empty-race' : 'board-empty', { letters: game.length, guesses, command }),
      traitsOf(game).word === 'dodging' && t('board-adversary'),
      !pictured && legend(t, game, style),
    );
  }
  return lines(
    t('board-guesses-left', { guesses }),
    listLetters(t, 'ruled-out', game, style),
    !pictured && listLetters(t, 'untried', game, style),
  );
}

function listLetters(t: Translator, which: 'ruled-out' | 'untried', game: GameView, style: Style): string | null {
  const letters = which === 'untried' ? untriedLetters(game) : game.ruledOut;
  if (letters.length === 0) return null;
  return style === 'spoken'
    ? t(`spoken-${which}`, { letters: t.and(letters.map((letter) => game.alphabet.capital(letter))) })
    : t(`board-${which}`, { letters: literal(letters.join(' ')) });
}

/** Tells yesterday's daily from today's, which still has to be won. */
function oldDayNote(t: Translator, { game, today }: Board): string | null {
  if (game.day === null || game.expiresAt === null || game.day >= today.day) return null;
  if (!game.over) return t('board-closing', { when: relativeTime(game.expiresAt) });
  return t('board-today-open', { command: literal(isPrivate(game) ? '/wordle solo' : '/wordle start') });
}

function altText(t: Translator, game: GameView): string {
  const sentences = game.rows.map((row, index) => speakRow(t, game.alphabet, row, index + 1));
  const untried = !game.over && game.rows.length > 0 && listLetters(t, 'untried', game, 'spoken');
  if (untried) sentences.push(untried);
  // The latest guesses matter most.
  while (sentences.join(' ').length > MAX_ALT_TEXT) sentences.shift();
  return sentences.join(' ') || t('board-alt-empty', { letters: game.length });
}

async function picture(t: Translator, game: GameView, screen: Screen): Promise<Attachment | null> {
  const rows = Math.min(traitsOf(game).guesses, Math.max(MAX_GUESSES, game.rows.length + 1));
  try {
    const bytes = await paint({
      board: {
        rows: game.rows,
        language: game.alphabet.language,
        size: { columns: game.length, rows },
        keyboard: keyboardOf(game),
        legend: captions(t),
      },
    });
    return bytes && { name: 'board.png', bytes, altText: altText(t, game) };
  } catch (error) {
    screen.report(error);
    return null;
  }
}

/** The picture holds no names, so these lines say who guessed what. */
function credits(t: Translator, game: GameView): string[] {
  if (isPrivate(game)) return [];
  return game.rows.flatMap(({ word, memberId }) => (word === null ? [] : `${literal(word)} ${mention(t, memberId)}`));
}

/** A whole board, with any lines to go above and below it. `options` are those that a command needs to reach it. */
export async function renderBoard(
  t: Translator,
  board: Board,
  screen: Screen,
  notes: { above?: string; below?: string; options?: string } = {},
): Promise<Message> {
  const { game, style } = board;
  const file = style === 'image' && screen.canAttach ? await picture(t, game, screen) : null;
  const body = lines(
    heading(t, game, style),
    ...(file ? credits(t, game) : textRows(t, game, style)),
    game.over ? ending(t, game) : progress(t, game, style, file !== null, notes.options),
  );
  return {
    text: paragraphs(notes.above, body, lines(notes.below, oldDayNote(t, board))),
    buttons: boardButtons(t, game),
    files: file ? [file] : [],
  };
}
