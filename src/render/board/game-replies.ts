import type { Guessed } from '../../service/play/channel-play.js';
import type { SoloShown } from '../../service/play/solo.js';
import type { Started } from '../../service/play/start.js';
import type { Game } from '../../storage/queries/games.js';
import { renderBoard, type Screen } from './board.js';
import { DAILY_WAITING, ending } from './game-text.js';
import { count, lines, literal, mention, paragraphs, relativeTime } from '../markup.js';
import type { Message } from '../message.js';

function opening({ how, game }: Started): string | null {
  if (how !== 'shown') return how === 'resumed' ? 'Back to the daily.' : null;
  const advice = game.kind === 'daily' ? '' : ` Finish it, or use ${literal('/wordle giveup')}, to start another.`;
  return `This game is already running.${advice}`;
}

function justForFun(memberId: string | null): string {
  return `Just for fun for ${mention(memberId)}: only your first channel daily of a day counts for streaks.`;
}

function displacedNote(game: Game): string {
  return game.status === 'paused' ? DAILY_WAITING : ending(game);
}

export function renderStarted(started: Started, screen: Screen): Promise<Message> {
  return renderBoard(started, screen, {
    above: paragraphs(started.displaced && displacedNote(started.displaced), opening(started)),
    below: lines(
      started.justForFun && justForFun(started.game.starterId),
      started.overruled && "This server's dictionary setting applies to its dailies.",
    ),
  });
}

export function renderGuessed(guessed: Guessed, screen: Screen): Promise<Message> {
  return renderBoard(guessed, screen, {
    below: lines(
      guessed.justForFun && justForFun(guessed.game.guesses.at(-1)?.memberId ?? null),
      guessed.serverStreak !== null && `This server's streak is at ${count(guessed.serverStreak, 'day')}.`,
    ),
  });
}

export function renderSolo(solo: SoloShown, screen: Screen): Promise<Message> {
  const { game, today } = solo;
  return renderBoard(solo, screen, {
    above: solo.guessHeld ? "This is today's word, so I have not spent your guess on it." : undefined,
    below: lines(
      game.status === 'won' && `Your streak is at ${count(solo.streak, 'day')}.`,
      game.endedAt !== null && game.day === today.day && `The next word opens ${relativeTime(today.endsAt)}.`,
    ),
  });
}
