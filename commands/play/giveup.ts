import { defineCommand, refusing } from '../../src/interaction/command.js';
import { publicly } from '../../src/interaction/request.js';
import { renderBoard } from '../../src/render/board/board.js';
import { giveUp } from '../../src/service/play/channel-play.js';

export const giveup = defineCommand({
  path: 'wordle giveup',
  description: "End this channel's game as a loss, and see its word",
  options: {},
  answers: 'public',
  async run({ act, screen }) {
    const ended = await act(giveUp);
    return ended.refusal ? refusing(ended) : publicly(await renderBoard(ended, screen));
  },
});
