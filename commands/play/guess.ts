import { defineCommand, type CommandContext, type Response } from '../../src/interaction/command.js';
import { guessingIn } from '../../src/interaction/guess-controls.js';
import { renderGuess } from '../../src/render/board/game-replies.js';
import { guessInChannel } from '../../src/service/play/channel-play.js';

async function play(context: CommandContext, { word, gameId }: { word: string; gameId?: string }): Promise<Response> {
  const { visit, boards, screen } = context;
  const board = await visit.act((action) => guessInChannel(action, word, gameId));
  return board.refusal ? board : boards.show(context, board, (t) => renderGuess(t, board, screen));
}

export const guess = defineCommand({
  path: 'wordle guess',
  options: { word: { type: 'string', required: true } },
  answers: 'public',
  run: play,
  controls: guessingIn('daily', play),
});
