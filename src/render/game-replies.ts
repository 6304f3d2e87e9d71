import type { GameKind } from '../game/kinds.js';
import { revealWord } from '../game/rules.js';
import type { Guessed } from '../service/channel-play.js';
import type { SoloShown } from '../service/solo.js';
import type { Started } from '../service/start.js';
import type { Game } from '../storage/queries/games.js';
import { ending, renderBoard, type Screen } from './board.js';
import { count, lines, literal, mention, relativeTime, shortDate } from './markup.js';
import type { Message } from './message.js';

export const GAME_NAMES: Record<GameKind, string> = {
  daily: 'daily',
  solo: 'solo daily',
  practice: 'practice game',
  adversarial: 'adversarial game',
  challenge: 'challenge',
};

export const DAILY_WAITING = `The daily is set aside. ${literal('/wordle start')} resumes it.`;

const OPENINGS: Record<Started['how'], string | null> = {
  started: null,
  resumed: 'Back to the daily.',
  shown: 'This game is already running.',
};

function justForFun(memberId: string | null): string {
  return `Just for fun for ${mention(memberId)}: only your first channel daily of a day counts for streaks.`;
}

function displacedNote(game: Game): string {
  return game.status === 'paused' ? DAILY_WAITING : `The ${GAME_NAMES[game.kind]} is over. ${revealWord(game.word)}`;
}

export function lapseNote(game: Game): string {
  const date = game.day === null ? '' : ` of ${shortDate(game.day)}`;
  return lines(`The ${GAME_NAMES[game.kind]}${date} ran out of time.`, ending(game));
}

export function renderStarted(started: Started, screen: Screen): Promise<Message> {
  return renderBoard(started, screen, {
    above: lines(started.displaced && displacedNote(started.displaced), OPENINGS[started.how]),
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
  const { game, nextAt } = solo;
  const over = game.endedAt !== null;
  return renderBoard(solo, screen, {
    above: solo.guessHeld ? "This is today's word, so I have not spent your guess on it." : undefined,
    below: lines(
      game.status === 'won' && `Your streak is at ${count(solo.streak, 'day')}.`,
      over &&
        (nextAt ? `The next word opens ${relativeTime(nextAt)}.` : `Today's word is open: ${literal('/wordle solo')}`),
      !over &&
        !nextAt &&
        game.expiresAt !== null &&
        `This is yesterday's word. It closes ${relativeTime(game.expiresAt)}.`,
    ),
  });
}
