// Two or four boards as text. In full they would fill a phone's screen twice, so tiles go side by side, and in the other
// styles a word that is found keeps only its last row. Each word still to find has its own line of ruled-out letters.
import type { Board, GameView, Style } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { bold, lines, literal, paragraphs } from '../markup.js';
import { HELD, isBracketed, listLetters, RIGHT_TO_LEFT, speakMarks, textRows, tilesOf } from './rows.js';

/** A phone has room for two rows of this many tiles, and the word between them. */
const LONGEST_IN_PAIRS = 5;
/** Stands in for a tile below a word that is found, so that the board beside it stays in line. */
const SPACER = '➖';
const SIDES = ['⬅️', '➡️'];
const EM_SPACE = '\u2003';

export const hasSeveralBoards = ({ boards }: GameView): boolean => boards.length > 1;

function headingOf(t: Translator, { boards, over }: GameView, board: Board): string {
  const name = bold(t('board-word', { word: boards.indexOf(board) + 1 }));
  return board.isFound ? `${name} ✅ ${board.rows.length}` : over ? `${name} ❌` : name;
}

function ruledOutOf(t: Translator, game: GameView, { isFound, ruledOut }: Board, style: Style): string | null {
  return game.over || isFound ? null : listLetters(t, 'ruled-out', ruledOut, game, style);
}

function inPairs(t: Translator, game: GameView, style: Style): string[] {
  const tilesAt = ({ rows }: Board, turn: number): string =>
    rows[turn] ? tilesOf(rows[turn].marks, style) : SPACER.repeat(game.length);
  const pairs = [game.boards.slice(0, 2), game.boards.slice(2)].filter((pair) => pair.length > 0);
  return pairs.map((pair) => {
    const played = game.guesses.slice(0, Math.max(...pair.map(({ rows }) => rows.length)));
    return lines(
      ...played.map(({ word }, turn) =>
        pair.map((board) => tilesAt(board, turn)).join(word === null ? EM_SPACE : ` ${literal(word)} `),
      ),
      ...pair.map((board, side) => {
        const letters = ruledOutOf(t, game, board, style);
        return letters && `${SIDES[side] ?? ''} ${letters}`;
      }),
    );
  });
}

/** An earlier guess that has none of a word's letters says no more than its ruled-out letters do. */
function isTelling({ rows }: Board, at: number): boolean {
  return (
    at === rows.length - 1 || rows[at]?.word === null || rows[at]?.marks.some((mark) => mark !== 'absent') === true
  );
}

function stacked(t: Translator, game: GameView, board: Board, style: Style): string {
  const rows = textRows(t, game, style, { board, credited: false }).filter((_, at) => isTelling(board, at));
  return lines(headingOf(t, game, board), ...rows.slice(board.isFound ? -1 : 0), ruledOutOf(t, game, board, style));
}

/** The rows leave out the letters that the word lacks, since its ruled-out letters say those once. */
function spoken(t: Translator, game: GameView, board: Board, skipped: number): string {
  const number = game.boards.indexOf(board) + 1;
  if (board.isFound) return t('spoken-word-found', { word: number, turn: board.rows.length });
  const rows = board.rows.map(({ word, marks }, at) => {
    if (word === null || at < skipped || !isTelling(board, at)) return null;
    return t('spoken-row', {
      turn: at + 1,
      word,
      marks: speakMarks(t, game.alphabet, word, marks, HELD) || t('spoken-none'),
    });
  });
  return lines(t('spoken-word-open', { word: number }), ...rows, ruledOutOf(t, game, board, 'spoken'));
}

/** `skipped` is how many of the earliest guesses to leave out. */
export function speakBoards(t: Translator, game: GameView, skipped = 0): string {
  return lines(...game.boards.map((board) => spoken(t, game, board, skipped)));
}

export function severalBoards(t: Translator, game: GameView, style: Style): string {
  const { boards, guesses, length } = game;
  if (guesses.length === 0) return '';
  if (style === 'spoken') return speakBoards(t, game);
  const words = guesses.flatMap(({ word }) => word ?? []);
  const isTiled = !isBracketed(style) || words.length === 0;
  return isTiled && length <= LONGEST_IN_PAIRS && !RIGHT_TO_LEFT.test(words.join(''))
    ? paragraphs(...inPairs(t, game, style))
    : paragraphs(
        ...boards.map((board) => stacked(t, game, board, style)),
        game.over && words.length > 0 && t('board-guesses', { words: literal(words.join(' ')) }),
      );
}
