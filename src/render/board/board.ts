import { isPrivate, isRaced, isScored, traitsOf } from '../../game/kinds.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { Board, GameView, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { ShownGame } from '../../service/play/showing.js';
import { boardButtons, WORD_BOX_LENGTH } from '../controls.js';
import { bold, dotted, languageNote, lines, literal, mention, paragraphs, relativeTime, shortDate } from '../markup.js';
import { MAX_ALT_TEXT, MAX_TEXT, type Attachment, type Form, type Message } from '../message.js';
import { attach } from '../pictures/painter.js';
import type { Surface, TileSet } from '../surface.js';
import { ending } from './ending.js';
import { keyboardOf, untriedLetters } from './keyboard.js';
import { blankRow, countEmojis, letteredLegend, letterKeyboard, letterRow } from './letter-tiles.js';
import { captions, inText, legend, speakRow, textRows } from './rows.js';

/** Some clients stop drawing a message's emojis after this many. */
const MAX_EMOJIS = 100;
/** Leaves room for display names in place of mentions. */
const MAX_LETTERED_TEXT = MAX_TEXT - 100;

/** An example is no day's game. */
type Shown = Pick<ShownGame, 'game' | 'style' | 'isNew'> & Partial<Pick<ShownGame, 'today'>>;

function heading(t: Translator, { game, style, isNew }: Shown): string {
  const details = [
    game.day !== null && shortDate(t, game.day),
    languageNote(t, game.alphabet.language),
    traitsOf(game).source === 'starter' && t('board-author', { member: mention(t, game.starterId) }),
    game.rules !== 'standard' && t('board-rules', { rules: game.rules }),
    // This is said on a game's first board, and for a race on its card.
    game.dictionary && (isNew || game.guesses.length === 0) && !isRaced(game) && t('board-dictionary'),
  ];
  const title = t('board-title', { kind: game.kind });
  return lines(
    style === 'spoken' ? `${[title, ...details.filter(Boolean)].join(', ')}.` : dotted(bold(title), ...details),
    game.clue && t('board-clue', { clue: literal(game.clue) }),
  );
}

/** How a game stands: its result, the guesses left, or how to begin. `options` are those that a command needs to reach it. */
function status(t: Translator, game: GameView, options = ''): string {
  if (game.over) return ending(t, game);
  const guesses = traitsOf(game).guesses - game.guesses.length;
  if (game.guesses.length > 0) return t('board-guesses-left', { guesses });
  const command = t.command(
    isPrivate(game) ? `wordle ${isScored(game) ? 'solo' : 'practice'} ${options}word:` : 'wordle guess',
  );
  return lines(
    t(isRaced(game) ? 'board-empty-race' : 'board-empty', { letters: game.length, guesses, command }),
    traitsOf(game).source === 'adversary' && t('board-adversary'),
  );
}

/** What text has in place of a keyboard: the legend, and from the first guess on, the letters. */
function keyboardInWords(t: Translator, game: GameView, style: Style): string | null {
  if (game.over) return null;
  if (game.guesses.length === 0) return legend(t, game, style);
  return lines(
    ...game.boards.map(({ ruledOut }) => listLetters(t, 'ruled-out', ruledOut, game, style)),
    listLetters(t, 'untried', untriedLetters(game), game, style),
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
function oldDayNote(t: Translator, { game, today }: Shown): string | null {
  if (!today || game.day === null || game.expiresAt === null || game.day >= today.day) return null;
  if (!game.over) return t('board-closing', { when: relativeTime(game.expiresAt) });
  return t('board-today-open', { command: t.command(isPrivate(game) ? 'wordle solo' : 'wordle start') });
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

/** The adversary allows twelve guesses, but its board grows only as they are made. */
const rowsShown = (game: GameView): number =>
  Math.min(traitsOf(game).guesses, Math.max(MAX_GUESSES, game.guesses.length + 1));

function picture(t: Translator, game: GameView, board: Board, surface: Surface): Promise<Attachment | null> {
  const drawn = {
    rows: board.rows,
    language: game.alphabet.language,
    size: { columns: game.length, rows: rowsShown(game) },
    keyboard: keyboardOf(game, board),
    legend: game.guesses.length === 0 && !game.over ? captions(t) : [],
  };
  return attach(surface, { board: drawn }, altText(t, game, board));
}

/** The picture holds no names. */
function credits(t: Translator, game: GameView): string | null {
  if (isPrivate(game) || game.guesses.length === 0) return null;
  const members = [...new Set(game.guesses.map(({ memberId }) => mention(t, memberId)))];
  return t('board-guessers', { members: t.and(members) });
}

/** The board in emojis, with its empty rows and then without. There is neither if a letter has no emoji. */
function letteredBodies(t: Translator, game: GameView, tiles: TileSet, options?: string): string[] {
  const { alphabet } = game;
  const rows: string[] = [];
  for (const row of game.boards.flatMap((board) => board.rows)) {
    const emojis = letterRow(tiles, alphabet, row);
    if (emojis === null) return [];
    rows.push(isPrivate(game) ? emojis : `${emojis} ${mention(t, row.memberId)}`);
  }
  const blanks = Array<string>(game.over ? 0 : rowsShown(game) - rows.length).fill(blankRow(tiles, game.length));
  const key = game.guesses.length === 0 && !game.over && letteredLegend(t, tiles, alphabet);
  const below = paragraphs(lines(...letterKeyboard(tiles, game)), lines(status(t, game, options), key));
  return [[...rows, ...blanks], rows].map((shown) => paragraphs(lines(...shown), below));
}

/** A whole board, with any lines to go above and below it. `options` are those that a command needs to reach it. */
export async function renderBoard(
  t: Translator,
  shown: Shown,
  surface: Surface,
  { above, below, options }: { above?: string; below?: string; options?: string } = {},
): Promise<Message> {
  const { game, style } = shown;
  const buttons = boardButtons(t, game);
  const around = (body: string): string =>
    paragraphs(above, lines(heading(t, shown), body), lines(below, oldDayNote(t, shown)));

  if (style === 'image' && surface.canAttach) {
    const files = await Promise.all(game.boards.map((board) => picture(t, game, board, surface)));
    if (files.every((file) => file !== null))
      return { text: around(lines(credits(t, game), status(t, game, options))), buttons, files };
  }
  const tiles = style === 'letters' && surface.tiles(game.alphabet.language);
  if (tiles) {
    const fits = (text: string): boolean => text.length <= MAX_LETTERED_TEXT && countEmojis(text) <= MAX_EMOJIS;
    const text = letteredBodies(t, game, tiles, options).map(around).find(fits);
    if (text) return { text, buttons, files: [] };
  }
  const body = lines(...textRows(t, game, style), status(t, game, options), keyboardInWords(t, game, style));
  return { text: around(body), buttons, files: [] };
}

type StyledGame = Pick<ShownGame, 'game' | 'style'>;

/** A form covers the board on a phone, so it repeats what the player needs. */
function boardSoFar(t: Translator, { game, style }: StyledGame): string {
  const clue = game.clue && t('board-clue', { clue: literal(game.clue) });
  if (game.guesses.length === 0)
    return lines(clue, t('form-guess-empty', { letters: game.length, guesses: traitsOf(game).guesses }));
  const textStyle = inText(style);
  return lines(
    clue,
    ...textRows(t, game, textStyle, { credited: false }),
    status(t, game),
    keyboardInWords(t, game, textStyle),
  );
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
