import { isPrivate, isRaced, isScored, traitsOf } from '../../game/kinds.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { Board, GameView, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { ShownGame } from '../../service/play/showing.js';
import { boardButtons, WORD_BOX_LENGTH } from '../controls.js';
import { bold, dotted, languageNote, lines, literal, mention, paragraphs, relativeTime, shortDate } from '../markup.js';
import { MAX_ALT_TEXT, type Attachment, type Form, type Message } from '../message.js';
import { paint } from '../pictures/painter.js';
import { ending } from './ending.js';
import { keyboardOf, untriedLetters } from './keyboard.js';
import { captions, inText, legend, speakRow, textRows } from './rows.js';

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
    traitsOf(game).source === 'starter' && t('board-author', { member: mention(t, game.starterId) }),
    game.rules !== 'standard' && t('board-rules', { rules: game.rules }),
    game.dictionary && t('board-dictionary'),
  ];
  const title = t('board-title', { kind: game.kind });
  return lines(
    style === 'spoken' ? `${[title, ...details.filter(Boolean)].join(', ')}.` : dotted(bold(title), ...details),
    game.clue && t('board-clue', { clue: literal(game.clue) }),
  );
}

function progress(t: Translator, game: GameView, style: Style, pictured: boolean, options = ''): string {
  const guesses = traitsOf(game).guesses - game.guesses.length;
  if (game.guesses.length === 0) {
    const command = literal(
      isPrivate(game) ? `/wordle ${isScored(game) ? 'solo' : 'practice'} ${options}word:` : '/wordle guess',
    );
    return lines(
      t(isRaced(game) ? 'board-empty-race' : 'board-empty', { letters: game.length, guesses, command }),
      traitsOf(game).source === 'adversary' && t('board-adversary'),
      !pictured && legend(t, game, style),
    );
  }
  return lines(
    t('board-guesses-left', { guesses }),
    ...game.boards.map(({ ruledOut }) => listLetters(t, 'ruled-out', ruledOut, game, style)),
    !pictured && listLetters(t, 'untried', untriedLetters(game), game, style),
  );
}

function listLetters(
  t: Translator,
  which: 'ruled-out' | 'untried',
  letters: string[],
  game: GameView,
  style: Style,
): string | null {
  if (letters.length === 0) return null;
  return style === 'spoken'
    ? t(`spoken-${which}`, { letters: t.and(letters.map((letter) => game.alphabet.capital(letter))) })
    : t(`board-${which}`, { letters: literal(letters.join(' ')) });
}

/** Warns that a daily is an earlier day's, so that nobody takes it for today's, which still has to be won. */
function oldDayNote(t: Translator, { game, today }: ShownGame): string | null {
  if (game.day === null || game.expiresAt === null || game.day >= today.day) return null;
  if (!game.over) return t('board-closing', { when: relativeTime(game.expiresAt) });
  return t('board-today-open', { command: literal(isPrivate(game) ? '/wordle solo' : '/wordle start') });
}

function altText(t: Translator, game: GameView, { rows }: Board): string {
  const sentences = rows.map((row, index) => speakRow(t, game.alphabet, row, index + 1));
  const untried =
    !game.over && game.guesses.length > 0 && listLetters(t, 'untried', untriedLetters(game), game, 'spoken');
  if (untried) sentences.push(untried);
  // If the text is too long, the earliest guesses are dropped, since the latest matter most.
  while (sentences.join(' ').length > MAX_ALT_TEXT) sentences.shift();
  return sentences.join(' ') || t('board-alt-empty', { letters: game.length });
}

async function picture(t: Translator, game: GameView, board: Board, screen: Screen): Promise<Attachment | null> {
  const rows = Math.min(traitsOf(game).guesses, Math.max(MAX_GUESSES, game.guesses.length + 1));
  try {
    const bytes = await paint({
      board: {
        rows: board.rows,
        language: game.alphabet.language,
        size: { columns: game.length, rows },
        keyboard: keyboardOf(game, board),
        legend: captions(t),
      },
    });
    return bytes && { name: 'board.png', bytes, altText: altText(t, game, board) };
  } catch (error) {
    screen.report(error);
    return null;
  }
}

/** The picture holds no names, so these lines say who guessed what. */
function credits(t: Translator, game: GameView): string[] {
  if (isPrivate(game)) return [];
  return game.guesses.flatMap(({ word, memberId }) =>
    word === null ? [] : `${literal(word)} ${mention(t, memberId)}`,
  );
}

/** A whole board, with any lines to go above and below it. `options` are those that a command needs to reach it. */
export async function renderBoard(
  t: Translator,
  shown: ShownGame,
  screen: Screen,
  notes: { above?: string; below?: string; options?: string } = {},
): Promise<Message> {
  const { game, style } = shown;
  const isPictured = style === 'image' && screen.canAttach;
  const pictures = isPictured ? await Promise.all(game.boards.map((board) => picture(t, game, board, screen))) : [];
  const files = pictures.every((file) => file !== null) ? pictures : [];
  const body = lines(
    heading(t, game, style),
    ...(files.length > 0 ? credits(t, game) : textRows(t, game, style)),
    game.over ? ending(t, game) : progress(t, game, style, files.length > 0, notes.options),
  );
  return {
    text: paragraphs(notes.above, body, lines(notes.below, oldDayNote(t, shown))),
    buttons: boardButtons(t, game),
    files,
  };
}

type StyledGame = Pick<ShownGame, 'game' | 'style'>;

/** A form covers the board on a phone, so it repeats what the player needs. */
function boardSoFar(t: Translator, { game, style }: StyledGame): string {
  const clue = game.clue && t('board-clue', { clue: literal(game.clue) });
  if (game.guesses.length === 0)
    return lines(clue, t('form-guess-empty', { letters: game.length, guesses: traitsOf(game).guesses }));
  const textStyle = inText(style);
  return lines(clue, ...textRows(t, game, textStyle, { credited: false }), progress(t, game, textStyle, false));
}

export function guessForm(t: Translator, id: string, shown: StyledGame | null, word: string): Form {
  const box = { name: 'word', label: t('form-guess-word'), required: true, maxLength: WORD_BOX_LENGTH };
  return {
    id,
    title: t('form-guess'),
    text: shown ? boardSoFar(t, shown) : undefined,
    fields: [{ ...box, value: word || undefined }],
  };
}
