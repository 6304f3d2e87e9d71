import { isArchived, isPrivate, isRaced, isScored, traitsOf } from '../../game/kinds.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { GameView, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { ShownGame } from '../../service/play/showing.js';
import { boardButtons, WORD_BOX_LENGTH } from '../controls.js';
import {
  bold,
  dotted,
  expansions,
  fullDate,
  languageNote,
  lines,
  literal,
  mention,
  paragraphs,
  relativeTime,
  shortDate,
} from '../markup.js';
import { MAX_ALT_TEXT, MAX_TEXT, type Attachment, type Form, type Message } from '../message.js';
import { attach } from '../pictures/painter.js';
import type { Surface, TileSet } from '../surface.js';
import { ending } from './ending.js';
import { keyboardOf, untriedLetters } from './keyboard.js';
import { blankRow, countEmojis, letteredLegend, letterKeyboard, letterRow } from './letter-tiles.js';
import { captions, inText, legend, listLetters, speakRow, textRows } from './rows.js';
import { hasSeveralBoards, severalBoards, speakBoards } from './several-boards.js';

/** Some clients stop drawing a message's emojis after this many. */
const MAX_EMOJIS = 100;
/** Leaves room for display names in place of mentions. */
const MAX_LETTERED_TEXT = MAX_TEXT - 100;

/** An example is no day's game. */
type Shown = Pick<ShownGame, 'game' | 'style' | 'isNew'> & Partial<Pick<ShownGame, 'today'>>;

function heading(t: Translator, { game, style, isNew }: Shown): string {
  const details = [
    game.day !== null && (isArchived(game) ? fullDate : shortDate)(t, game.day),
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

/** The command that shows a private game of this kind. */
function commandFor(game: GameView): string {
  if (!isScored(game)) return isArchived(game) ? 'wordle archive' : 'wordle practice';
  return hasSeveralBoards(game) ? `wordle solo boards:${game.boards.length}` : 'wordle solo';
}

/** What a player has to know before the first guess, besides the size of the board. */
function openingNotes(t: Translator, game: GameView): string {
  const { boards, alphabet } = game;
  return lines(
    hasSeveralBoards(game) && t('board-several', { boards: boards.length }),
    expansions(t, alphabet.announced),
    traitsOf(game).source === 'adversary' && t('board-adversary'),
  );
}

/** How a game stands: its result, the guesses left, or how to begin. `options` are those that a command needs to reach it. */
function status(t: Translator, game: GameView, options = ''): string {
  if (game.over) return ending(t, game);
  const guesses = game.guessLimit - game.guesses.length;
  if (game.guesses.length > 0) return t('board-guesses-left', { guesses });
  const command = t.command(isPrivate(game) ? `${commandFor(game)} ${options}word:` : 'wordle guess');
  return lines(
    t(isRaced(game) ? 'board-empty-race' : 'board-empty', { letters: game.length, guesses, command }),
    openingNotes(t, game),
  );
}

/** What text has in place of a keyboard: the legend, and from the first guess on, the letters. */
function keyboardInWords(t: Translator, game: GameView, style: Style): string | null {
  if (game.over) return null;
  if (game.guesses.length === 0) return legend(t, game, style);
  return lines(
    !hasSeveralBoards(game) && listLetters(t, 'ruled-out', game.boards[0].ruledOut, game, style),
    listLetters(t, 'untried', untriedLetters(game), game, style),
  );
}

function textBody(t: Translator, game: GameView, style: Style, credited: boolean, options?: string): string {
  const below = lines(status(t, game, options), keyboardInWords(t, game, style));
  return hasSeveralBoards(game)
    ? paragraphs(severalBoards(t, game, style), lines(credited && credits(t, game), below))
    : lines(...textRows(t, game, style, { credited }), below);
}

/** Warns that a daily is an earlier day's, so that nobody takes it for today's, which still has to be won. */
function oldDayNote(t: Translator, { game, today }: Shown): string | null {
  if (!today || game.day === null || game.expiresAt === null || game.day >= today.day) return null;
  if (!game.over) return t('board-closing', { when: relativeTime(game.expiresAt) });
  return t('board-today-open', { command: t.command(isPrivate(game) ? commandFor(game) : 'wordle start') });
}

function altText(t: Translator, game: GameView): string {
  const { guesses, boards, alphabet } = game;
  if (guesses.length === 0) return t('board-alt-empty', { letters: game.length });
  const untried = !game.over && listLetters(t, 'untried', untriedLetters(game), game, 'spoken');
  const rows = hasSeveralBoards(game) ? null : boards[0].rows.map((row, at) => speakRow(t, alphabet, row, at + 1));
  // If the text is too long, the earliest guesses are dropped, since the latest matter most.
  for (let skipped = 0; ; skipped += 1) {
    const text = lines(...(rows?.slice(skipped) ?? [speakBoards(t, game, skipped)]), untried).replaceAll('\n', ' ');
    if (text.length <= MAX_ALT_TEXT || skipped === guesses.length) return text;
  }
}

/** The adversary allows twelve guesses, but its board grows only as they are made. */
function rowsShown(game: GameView): number {
  const { guessLimit, guesses, over } = game;
  if (hasSeveralBoards(game)) return over ? Math.max(guesses.length, 1) : guessLimit;
  return Math.min(guessLimit, Math.max(MAX_GUESSES, guesses.length + 1));
}

function picture(t: Translator, game: GameView, surface: Surface): Promise<Attachment | null> {
  const drawn = {
    boards: game.boards.map(({ rows, isFound }) => ({ rows, isFound })),
    language: game.alphabet.language,
    size: { columns: game.length, rows: rowsShown(game) },
    keyboard: keyboardOf(game),
    legend: game.guesses.length === 0 && !game.over ? captions(t) : [],
  };
  return attach(surface, { board: drawn }, altText(t, game));
}

/** Neither a picture nor the rows of several boards have room for names. */
function credits(t: Translator, game: GameView): string | null {
  if (isPrivate(game) || game.guesses.length === 0) return null;
  const members = [...new Set(game.guesses.map(({ memberId }) => mention(t, memberId)))];
  return t('board-guessers', { members: t.and(members) });
}

/** The board in emojis, with its empty rows and then without. There is neither if a letter has no emoji. */
function letteredBodies(t: Translator, game: GameView, tiles: TileSet, options?: string): string[] {
  const { alphabet } = game;
  const rows: string[] = [];
  for (const row of game.boards[0].rows) {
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

  // Several boards have more tiles than a message can have emojis.
  const isDrawn = style === 'image' || (style === 'letters' && hasSeveralBoards(game));
  const file = isDrawn && surface.canAttach && (await picture(t, game, surface));
  if (file) return { text: around(lines(credits(t, game), status(t, game, options))), buttons, files: [file] };
  const tiles = style === 'letters' && !isDrawn && surface.tiles(game.alphabet.language);
  if (tiles) {
    const fits = (text: string): boolean => text.length <= MAX_LETTERED_TEXT && countEmojis(text) <= MAX_EMOJIS;
    const text = letteredBodies(t, game, tiles, options).map(around).find(fits);
    if (text) return { text, buttons, files: [] };
  }
  return { text: around(textBody(t, game, style, !isPrivate(game), options)), buttons, files: [] };
}

type StyledGame = Pick<ShownGame, 'game' | 'style'>;

/** A form covers the board on a phone, so it repeats what the player needs. */
function boardSoFar(t: Translator, { game, style }: StyledGame): string {
  const clue = game.clue && t('board-clue', { clue: literal(game.clue) });
  if (game.guesses.length > 0) return lines(clue, textBody(t, game, inText(style), false));
  return lines(clue, t('form-guess-empty', { letters: game.length, guesses: game.guessLimit }), openingNotes(t, game));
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
