import { isScored } from '../../game/kinds.js';
import type { GameView } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { GuessBoard } from '../../service/play/channel-play.js';
import type { OwnBoard } from '../../service/play/own-games.js';
import type { StartBoard } from '../../service/play/start.js';
import { lines, mention, paragraphs, relativeTime } from '../markup.js';
import type { Message } from '../message.js';
import { raceNote } from '../race.js';
import { renderBoard, type Screen } from './board.js';
import { ending } from './ending.js';

function opening(t: Translator, { how, game }: StartBoard): string | null {
  if (how !== 'shown') return how === 'resumed' ? t('note-resumed') : null;
  return t(isScored(game) ? 'note-running' : 'note-running-casual');
}

function displacedNote(t: Translator, game: GameView): string {
  return game.over ? ending(t, game) : t('refusal-daily-set-aside');
}

export function renderStart(t: Translator, board: StartBoard, screen: Screen): Promise<Message> {
  return renderBoard(t, board, screen, {
    above: paragraphs(board.displaced && displacedNote(t, board.displaced), opening(t, board)),
    below: lines(
      board.justForFun && t('note-just-for-fun', { member: mention(t, board.game.starterId) }),
      board.overruled && t('note-dictionary-overruled'),
      board.rulesOverruled && t('note-rules-overruled'),
    ),
  });
}

export function renderGuess(t: Translator, board: GuessBoard, screen: Screen): Promise<Message> {
  const guesser = board.game.guesses.at(-1)?.memberId ?? null;
  return renderBoard(t, board, screen, {
    below: lines(
      board.justForFun && t('note-just-for-fun', { member: mention(t, guesser) }),
      board.serverStreak !== null && t('note-server-streak', { days: board.serverStreak }),
    ),
  });
}

export function renderOwnGame(t: Translator, board: OwnBoard, screen: Screen): Promise<Message> {
  const { game, today, streak } = board;
  return renderBoard(t, board, screen, {
    options: board.isUsual ? '' : `language:${game.alphabet.language} `,
    above: lines(board.displaced && ending(t, board.displaced), board.guessHeld && t('note-guess-held')),
    below: lines(
      raceNote(t, board),
      board.justForFun && t('note-solo-for-fun'),
      streak !== null && t('note-own-streak', { days: streak.current }),
      streak !== null && streak.freezes > 0 && t('note-freezes', streak),
      game.over && game.day === today.day && t('note-next-word', { when: relativeTime(today.endsAt) }),
    ),
  });
}
