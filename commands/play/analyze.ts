import { isPrivate } from '../../src/game/kinds.js';
import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { privately, publicly } from '../../src/interaction/draft.js';
import { renderAnalysis } from '../../src/render/coach/analysis.js';
import { findFinishedGame } from '../../src/service/play/finished-games.js';
import { replayWords } from '../../src/service/play/replay.js';

async function review(
  { visit, coach }: CommandContext,
  { gameId, words }: { gameId?: string; words?: string },
): Promise<Response> {
  const found = await visit.actAlongside((action) =>
    words === undefined ? findFinishedGame(action, gameId) : replayWords(action, words),
  );
  if (found.refusal) return found;

  const { game, word: answer } = found;
  const guesses = game.rows.flatMap(({ word }) => word ?? []);
  const coached = await coach.analyze({ answer, guesses, rules: game.rules });
  if (coached.refusal) return coached;
  // Everyone may press a board's button, and the channel does not need the same analysis from each.
  const show = isPrivate(game) || gameId !== undefined ? privately : publicly;
  return show((t) => renderAnalysis(t, game, coached.analysis));
}

export const analyze = defineCommand({
  path: 'wordle analyze',
  options: { words: { type: 'string' } },
  // Until the game is found, it may be a solo one.
  answers: 'private',
  run: review,
  controls: [
    { name: 'analyze', answers: 'private', run: (context, { args: [gameId = ''] }) => review(context, { gameId }) },
  ],
});
