import { defineCommand, refusing, type CommandContext } from '../../src/interaction/command.js';
import { privately, publicly, type Reply } from '../../src/interaction/request.js';
import { renderAnalysis } from '../../src/render/coach/analysis.js';
import { findFinishedGame } from '../../src/service/play/finished-games.js';

const COACH_TROUBLE = {
  'coach-busy': 'The coach is busy with other games. Please ask again in a minute.',
  'coach-timeout': 'The coach ran out of time on this game. Please ask again in a minute.',
  'coach-failed': 'The coach stopped in the middle of this game. Please ask again.',
};

async function review({ act, coach, screen }: CommandContext, gameId?: string): Promise<Reply> {
  const found = await act((action) => findFinishedGame(action, gameId));
  if (found.refusal) return refusing(found);

  const { game } = found;
  const outcome = await coach.analyze({
    answer: game.word,
    guesses: game.guesses.map(({ word }) => word),
    rules: game.rules,
  });
  if (!outcome.ok) {
    if (outcome.cause) screen.report(outcome.cause);
    return privately({ text: COACH_TROUBLE[outcome.code] });
  }
  // Everyone may press a board's button, and the channel does not need the same analysis from each.
  const show = game.kind === 'solo' || gameId !== undefined ? privately : publicly;
  return show(renderAnalysis(game, outcome.analysis));
}

export const analyze = defineCommand({
  path: 'wordle analyze',
  description: 'See how well your last finished game was played',
  options: {},
  // Until the game is found, it may be a solo one.
  answers: 'private',
  run: (context) => review(context),
  controls: [
    { name: 'analyze', answers: 'private', run: (context, { args: [gameId = ''] }) => review(context, gameId) },
  ],
});
