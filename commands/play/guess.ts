import { defineCommand, refusing, type CommandContext } from '../../src/interaction/command.js';
import { guessButton } from '../../src/interaction/guess-button.js';
import { publicly, type Reply } from '../../src/interaction/request.js';
import { renderGuessed } from '../../src/render/board/game-replies.js';
import { guessInChannel } from '../../src/service/play/channel-play.js';

async function play({ act, screen }: CommandContext, word: string, gameId?: string): Promise<Reply> {
  const guessed = await act((action) => guessInChannel(action, word, gameId));
  return guessed.refusal ? refusing(guessed) : publicly(await renderGuessed(guessed, screen));
}

export const guess = defineCommand({
  path: 'wordle guess',
  description: "Guess in this channel's game",
  options: { word: { type: 'string', required: true, description: 'Your guess' } },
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
