import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { guessButton } from '../../src/interaction/guess-button.js';
import { publicly } from '../../src/interaction/draft.js';
import { renderGuess } from '../../src/render/board/game-replies.js';
import { guessInChannel } from '../../src/service/play/channel-play.js';

async function play({ visit, screen }: CommandContext, word: string, gameId?: string): Promise<Response> {
  const board = await visit.act((action) => guessInChannel(action, word, gameId));
  return board.refusal ? board : publicly((t) => renderGuess(t, board, screen));
}

export const guess = defineCommand({
  path: 'wordle guess',
  options: { word: { type: 'string', required: true } },
  answers: 'public',
  run: (context, { word }) => play(context, word),
  controls: [
    guessButton('guess', 'guess-form'),
    {
      name: 'guess-form',
      answers: 'public',
      run: (context, { args: [gameId = ''], fields: { word = '' } }) => play(context, word, gameId),
    },
  ],
});
