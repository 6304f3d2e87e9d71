import { ruledOut } from '../../game/feedback.js';
import { guessLimit, type GameKind } from '../../game/kinds.js';
import { capital, split } from '../../game/letters.js';
import { MAX_GUESSES } from '../../game/rules.js';
import type { Shown } from '../../service/play/boards.js';
import type { Game } from '../../storage/queries/games.js';
import { boardButtons } from '../controls.js';
import { ending } from './game-text.js';
import { count, dotted, lines, listed, literal, mention, paragraphs, relativeTime, shortDate } from '../markup.js';
import type { Attachment, Message } from '../message.js';
import { legend, rowsOf, textRows, type TextStyle } from './rows.js';
import { speakMarks } from './spoken.js';

/** What the place that shows a board can do. */
export interface Screen {
  canAttach: boolean;
  /** Hears of a picture that failed. The board then goes out as text, since its guess has already counted. */
  report(error: unknown): void;
}

const MAX_ALT_TEXT = 1024;

const TITLES: Record<GameKind, string> = {
  daily: 'Daily Wordle',
  solo: 'Solo Wordle',
  practice: 'Practice',
  adversarial: 'Adversarial',
  challenge: 'Challenge',
};

function heading(game: Game, style: TextStyle): string {
  const details = [
    game.day !== null && shortDate(game.day),
    game.kind === 'challenge' && `by ${mention(game.starterId)}`,
    game.rules !== 'standard' && `${game.rules} rules`,
    game.dictionary && 'real words only',
  ];
  const title = TITLES[game.kind];
  return lines(
    style === 'spoken' ? `${[title, ...details.filter(Boolean)].join(', ')}.` : dotted(`**${title}**`, ...details),
    game.clue && `Clue: ${literal(game.clue)}`,
  );
}

function progress(game: Game, style: TextStyle, pictured: boolean): string {
  const left = count(guessLimit(game.kind) - game.guesses.length, 'guess', 'guesses');
  if (game.guesses.length === 0) {
    const command = game.kind === 'solo' ? '/wordle solo word:' : '/wordle guess';
    return lines(
      `${split(game.word).length} letters, ${left}. Press Guess, or use ${literal(command)}`,
      game.kind === 'adversarial' && 'I commit to no word, and dodge for as long as the hints allow.',
      !pictured && legend(game, style),
    );
  }
  const out = ruledOut(
    game.guesses.map(({ word }) => word),
    game.word,
  );
  const letters = style === 'spoken' ? `${listed(out.map(capital))}.` : literal(out.join(' '));
  return lines(`${left} left.`, out.length > 0 && `Ruled out: ${letters}`);
}

/** Tells yesterday's daily from today's, which still has to be won. */
function oldDayNote({ game: { kind, day, endedAt, expiresAt }, today }: Shown): string | null {
  if (day === null || expiresAt === null || day === today.day) return null;
  if (endedAt === null)
    return `This is yesterday's word. It closes ${relativeTime(expiresAt)}, and today's comes after it.`;
  return `Today's word is open: ${literal(kind === 'solo' ? '/wordle solo' : '/wordle start')}`;
}

function altText(game: Game): string {
  const sentences = rowsOf(game).map(
    ({ word, marks }, turn) => `Guess ${turn + 1}: ${word}. ${speakMarks(word, marks)}`,
  );
  // The latest guesses matter most.
  while (sentences.join(' ').length > MAX_ALT_TEXT) sentences.shift();
  return sentences.join(' ') || `An empty Wordle board for a word of ${split(game.word).length} letters.`;
}

async function picture(game: Game, screen: Screen): Promise<Attachment | null> {
  const rows = Math.min(guessLimit(game.kind), Math.max(MAX_GUESSES, game.guesses.length + 1));
  try {
    const { drawBoard } = await import('./board-image.js');
    const bytes = await drawBoard(rowsOf(game), { columns: split(game.word).length, rows });
    return bytes && { name: 'board.png', bytes, altText: altText(game) };
  } catch (error) {
    screen.report(error);
    return null;
  }
}

/** The picture holds no names, so these lines say who guessed what. */
function credits({ kind, guesses }: Game): string[] {
  return kind === 'solo' ? [] : guesses.map(({ word, memberId }) => `${literal(word)} ${mention(memberId)}`);
}

/** A whole board, with any lines to go above and below it. */
export async function renderBoard(
  shown: Shown,
  screen: Screen,
  notes: { above?: string; below?: string } = {},
): Promise<Message> {
  const { game, style } = shown;
  const file = style === 'image' && screen.canAttach ? await picture(game, screen) : null;
  const textStyle = style === 'image' ? 'brackets' : style;
  const board = lines(
    heading(game, textStyle),
    ...(file ? credits(game) : textRows(game, textStyle)),
    game.endedAt === null ? progress(game, textStyle, file !== null) : ending(game),
  );
  return {
    text: paragraphs(notes.above, board, lines(notes.below, oldDayNote(shown))),
    buttons: boardButtons(game),
    files: file ? [file] : [],
  };
}
